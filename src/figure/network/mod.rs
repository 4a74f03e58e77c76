//! The network of moves. A [`NetworkRequest`] says which is wanted, `view` and `graph` build it,
//! `layout` places its nodes and `picture` draws it.

mod graph;
mod layout;
mod picture;
mod request;
mod view;

pub use graph::Network;
pub use picture::{Border, EdgePath, NetworkPicture, PicturePlan, Sign, line_width, node_id, tint};
pub use request::{DOWNLOAD_FORMATS, DOWNLOAD_VIEWS, NetworkRequest, download_path};
pub use view::{Node, Purpose, Subgraph, ValueMark, View};

pub use self::{PicturePlan as Plan, ValueMark as Mark};
