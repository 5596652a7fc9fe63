//! Rules that select the answer among the fields of a printed text.

use itertools::{Itertools, iproduct};

use super::fields::{BARE_CONTEXT, Field};
use crate::puzzle::Arguments;
use crate::value::{Convert, Type, Value};

/// An answer is among this many fields at either end of the text.
const MAX_POSITION_COUNT: usize = 4;
/// A verbose program has many contexts, of which only the most frequent are tried.
const MAX_CONTEXT_COUNT: usize = 8;

#[derive(Clone, Debug)]
pub enum Selector {
    /// A scalar, by its position among all fields.
    Field(Position),
    /// A scalar: the last field that has this context.
    LastInContext(String),
    /// A list of two integers, by their positions among all fields.
    Pair([Position; 2]),
    /// A list of integers: every field that has one of these contexts.
    List { contexts: Vec<String>, decorations: Decorations },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    FromStart(usize),
    FromEnd(usize),
}

/// The numbers that accompany a list in its own context. Each is removed only if it has the value
/// that its role implies, so that no stray number is overlooked.
#[derive(Clone, Copy, Debug)]
pub struct Decorations {
    /// The arguments precede the list.
    has_echo: bool,
    /// An ordinal precedes each element.
    has_ordinals: bool,
    /// The length precedes or follows the list.
    has_length: bool,
}

/// Lists the selectors to try on the fields of some examples, the strictest first.
pub fn list_selectors(samples: &[Vec<Field>], output_type: Type, is_pair: bool) -> Vec<Selector> {
    let frequencies = samples.iter().flatten().map(|field| &field.context).counts();
    let contexts = frequencies
        .into_iter()
        .sorted_by_key(|&(context, frequency)| (std::cmp::Reverse(frequency), context))
        .map(|(context, _)| context.clone())
        .take(MAX_CONTEXT_COUNT);
    let positions = (0..MAX_POSITION_COUNT)
        .flat_map(|index| [Position::FromEnd(index), Position::FromStart(index)]);
    if output_type != Type::List(&Type::Integer) {
        return positions
            .map(Selector::Field)
            .chain(contexts.map(Selector::LastInContext))
            .collect();
    }

    let mut context_sets = vec![vec![BARE_CONTEXT.to_owned()]];
    for context in contexts.filter(|context| context != BARE_CONTEXT) {
        context_sets.extend([vec![context.clone(), BARE_CONTEXT.to_owned()], vec![context]]);
    }
    let mut selectors = Vec::new();
    for (has_echo, has_ordinals, has_length) in
        iproduct!([false, true], [false, true], [false, true])
    {
        let decorations = Decorations { has_echo, has_ordinals, has_length };
        let build_selector = |contexts| Selector::List { contexts, decorations };
        selectors.extend(context_sets.iter().cloned().map(build_selector));
    }
    if is_pair {
        selectors.extend(positions.array_combinations().flat_map(|[first, second]| {
            [Selector::Pair([first, second]), Selector::Pair([second, first])]
        }));
    }
    selectors
}

impl Selector {
    pub fn select_answer(&self, fields: &[Field], arguments: &Arguments) -> Option<Value> {
        match self {
            Self::Field(position) => Some(fields[position.find_index(fields)?].value.clone()),
            Self::LastInContext(context) => {
                Some(fields.iter().rfind(|field| field.context == *context)?.value.clone())
            }
            Self::Pair([first, second]) => {
                let indexes = [first.find_index(fields)?, second.find_index(fields)?];
                let values = indexes.map(|index| fields[index].value.clone());
                (indexes[0] < indexes[1]).then(|| Value::List(values.into()))
            }
            Self::List { contexts, decorations } => {
                let selected = fields.iter().filter(|field| contexts.contains(&field.context));
                let values = selected.map(|field| field.value.clone()).collect();
                Some(Value::List(decorations.remove_from(values, arguments)))
            }
        }
    }
}

impl Position {
    fn find_index(self, fields: &[Field]) -> Option<usize> {
        match self {
            Self::FromStart(index) => (index < fields.len()).then_some(index),
            Self::FromEnd(index) => fields.len().checked_sub(index + 1),
        }
    }
}

impl Decorations {
    fn remove_from(self, values: Vec<Value>, arguments: &Arguments) -> Vec<Value> {
        let mut values = &values[..];
        if self.has_echo {
            values = values.strip_prefix(&arguments.0[..]).unwrap_or(values);
        }
        let values_per_element = if self.has_ordinals { 2 } else { 1 };
        if self.has_length && !values.is_empty() {
            let length = [(((values.len() - 1) / values_per_element) as u64).to_value()];
            values =
                values.strip_prefix(&length).or(values.strip_suffix(&length)).unwrap_or(values);
        }
        if self.has_ordinals && (has_ordinals_from(values, 1) || has_ordinals_from(values, 0)) {
            return values.iter().skip(1).step_by(2).cloned().collect();
        }
        values.to_vec()
    }
}

fn has_ordinals_from(values: &[Value], first_ordinal: u64) -> bool {
    let mut pairs = values.chunks(2).zip(first_ordinal..);
    pairs.all(|(pair, ordinal)| pair.len() == 2 && pair[0] == ordinal.to_value())
}
