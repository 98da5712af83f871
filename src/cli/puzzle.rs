//! `retromines puzzle`: positions to practise a pattern on.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cancel::Cancel;
use crate::coach::drill::deal;
use crate::dice::Dice;
use crate::solver::Pattern;

const EXAMPLES: &str = "\
Examples:
  retromines puzzle --pattern 1-2-1
  retromines puzzle --pattern mine-count --seed 7 --count 3 | retromines hint -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The easiest way on in each position
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = patterns())]
    pattern: Pattern,
    /// The same seed gives the same positions [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
}

fn patterns() -> impl TypedValueParser<Value = Pattern> {
    let named = |name: String| {
        Pattern::ALL
            .into_iter()
            .find(|it| it.code().eq_ignore_ascii_case(&name))
            .expect("the parser has checked it")
    };
    PossibleValuesParser::new(Pattern::ALL.map(Pattern::code)).map(named)
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let dice = &mut Dice::new(arguments.seed.map_or_else(super::entropy::random_seed, Ok)?);
    for number in 0..arguments.count {
        let position = deal(arguments.pattern, dice, &Cancel::default()).context("cancelled")?;
        if number > 0 {
            writeln!(io::stdout())?;
        }
        write!(io::stdout(), "{position}")?;
    }
    Ok(())
}
