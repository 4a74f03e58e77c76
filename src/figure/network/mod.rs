//! The network of moves. A [`NetworkRequest`] says which is wanted, `view` and `graph` build it,
//! `layout` places its nodes and `picture` draws it.

mod graph;
mod layout;
mod picture;
mod request;
mod view;

pub use graph::Network;
pub use picture::{
    Border, EdgePath, NetworkPicture, Occupancy, PicturePlan, Sign, line_width, node_id, tint,
};
pub use request::{DOWNLOAD_FORMATS, DOWNLOAD_VIEWS, NetworkRequest, download_path};
pub use view::{Node, Purpose, Subgraph, ValueMark, View};
