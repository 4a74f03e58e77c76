//! The network of moves: `view` builds it, `graph` cuts it down and marks it, `layout` places its
//! nodes and `picture` draws it.

mod graph;
mod layout;
mod picture;
mod view;

pub use graph::{DEFAULT_TREE_DEPTH, Network};
pub use picture::{
    Border, EdgePath, NetworkPicture, Occupancy, PicturePlan, Sign, line_width, node_id, tint,
};
pub use view::{Node, Purpose, Subgraph, ValueMark, View};
