//! Numbers in messages. Fluent picks their plural form, but does not punctuate them.

use fluent_bundle::FluentValue;

/// These stand for the edition's own marks, which a formatter has no way to look up.
pub const GROUP_MARK: char = '\u{FDEE}';
pub const DECIMAL_MARK: char = '\u{FDEF}';
pub const MARKS: [char; 2] = [GROUP_MARK, DECIMAL_MARK];

pub trait Number {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! numbers {
    ($($kind:ty),*) => {
        $(impl Number for $kind {
            fn value(&self) -> FluentValue<'static> {
                (*self).into()
            }
        })*
    };
}

numbers!(u8, usize, f64);

impl<T: Number> Number for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

pub fn punctuate<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let figures = number.as_string();
    if figures.len() < 4 && !figures.contains('.') {
        return Some(figures.into_owned());
    }
    let (whole, fraction) = figures.split_at(figures.find('.').unwrap_or(figures.len()));
    let mut text = whole.to_owned();
    let first = usize::from(whole.starts_with('-')) + 1;
    for place in (first..whole.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(place, GROUP_MARK);
    }
    Some(text + &fraction.replace('.', &DECIMAL_MARK.to_string()))
}
