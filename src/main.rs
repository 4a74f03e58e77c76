//! x
use mutorere::{analysis::*,game::*};
fn main(){ let n=std::env::args().nth(1).unwrap().parse().unwrap(); let t=std::time::Instant::now(); let s=Solution::new(Size::new(n).unwrap(),Rules::Jelliss); dbg!(t.elapsed()); println!("{:?}",s.census()); dbg!(t.elapsed()); }
