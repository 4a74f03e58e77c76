use crate::game::{Colour, Position};

/// What the two sides are called.
#[derive(Clone, Debug)]
pub struct Players(pub [String; 2]);

impl Players {
    pub fn name(&self, colour: Colour) -> &str {
        &self.0[colour as usize]
    }

    /// Whose move it is, in words.
    pub fn turn(&self, position: Position) -> String {
        let name = self.name(position.mover());
        if position.is_stalemate() {
            format!("{name} cannot move")
        } else {
            format!("{name} to move")
        }
    }
}

impl Default for Players {
    fn default() -> Self {
        Self(["Black", "White"].map(String::from))
    }
}
