//! `retromines players`: the names of imported games, and whose they are.

use std::io::{self, Write};

use anyhow::{Result, bail};
use serde_json::json;

use super::terminal::{harmless, warn_of_reports};
use crate::language::Language::English;
use crate::store::{Folder, Name, Player};

/// Stands for the user, unless games were imported under that name.
const ME: &str = "me";

const EXAMPLES: &str = "\
Games that were played here are yours. Letter case, spaces and punctuation make no other name.

Examples:
  retromines players
  retromines players --merge 'A. Lovelace' 'Ada (home)' --into Ada
  retromines players --merge Ada --into me";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Count the games of these names as another player's
    #[arg(long, value_name = "NAME", num_args = 1.., requires = "into")]
    merge: Vec<String>,
    /// That player, or "me"
    #[arg(long, value_name = "NAME", requires = "merge")]
    into: Option<String>,
    /// Let these names stand by themselves again
    #[arg(long, value_name = "NAME", num_args = 1.., conflicts_with = "merge")]
    separate: Vec<String>,
    /// Print one JSON object for each name
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let mut folder = Folder::of_user().patient();
    folder.complete_earlier_work();
    let changed = [arguments.merge, arguments.separate].concat();
    if !changed.is_empty() {
        assign(&changed, arguments.into.as_deref(), &mut folder)?;
    }
    let signatures = folder.archive()?.signatures();
    warn_of_reports(&mut folder);

    let mut out = io::stdout().lock();
    if signatures.is_empty() && !arguments.json {
        writeln!(out, "No games have been imported.")?;
    }
    for signature in &signatures {
        let name = English.spelling(&signature.spellings[0]);
        let player =
            signature.is_merged().then(|| English.player_name(&signature.counts_as, &signatures));
        let line = if arguments.json {
            let row = json!({
                "name": name, "spellings": signature.spellings, "games": signature.games,
                "wins": signature.wins, "counts_as": player, "mine": signature.counts_as == Player::Me,
            });
            row.to_string()
        } else {
            let counts_as = player.map(|player| format!("  (counts as {player})"));
            format!("{:>6}  {name}{}", signature.games, counts_as.unwrap_or_default())
        };
        writeln!(out, "{}", harmless(&line))?;
    }
    Ok(())
}

fn assign(spellings: &[String], into: Option<&str>, folder: &mut Folder) -> Result<()> {
    let signatures = folder.archive()?.signatures();
    let mut names = Vec::new();
    for spelling in spellings {
        let name = Name::of(spelling);
        if signatures.iter().all(|signature| signature.name != name) {
            bail!("no game was imported under the name {spelling:?}");
        }
        names.push(name);
    }
    let player = into.map(|name| player_named(name, folder)).transpose()?;
    Ok(folder.assign(&names, player.as_ref())?)
}

/// A name that only games from here bear is the user's.
pub(super) fn player_named(spelling: &str, folder: &mut Folder) -> Result<Player> {
    let archive = folder.archive()?;
    let name = Name::of(spelling);
    if archive.signatures().iter().any(|signature| signature.name == name) {
        return Ok(archive.roster.player_named(&name));
    }
    let mut games = archive.entries.iter().filter_map(|entry| entry.mines());
    if name == Name::of(ME) || games.any(|game| Name::of(&game.player) == name) {
        return Ok(Player::Me);
    }
    bail!("no game bears the name {spelling:?}; `retromines players` lists the names")
}
