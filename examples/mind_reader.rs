//! Lets any referee play against Mind Reader, a command a line on standard input:
//!
//! - `new SEED` starts afresh. Until the first one, the seed is 0.
//! - `throw` prints `R`, `P` or `S`.
//! - `saw THEIRS OURS` records a round. OURS need not be what `throw` printed.
//!
//! A line that is none of these is explained on standard error and changes nothing.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process::ExitCode;

use parlour::{Exchange, MindReader, Throw};

const LONGEST_LINE: usize = 1024;

#[derive(Debug, PartialEq)]
enum Command {
    New(u64),
    Throw,
    Saw(Exchange),
    Blank,
}

fn main() -> ExitCode {
    match serve(io::stdin().lock(), io::stdout().lock(), io::stderr()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("mind_reader: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    mut errors: impl Write,
) -> io::Result<()> {
    let mut reader = MindReader::new(0);
    for number in 1_u64.. {
        let mut line = Vec::new();
        if input
            .by_ref()
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut line)?
            == 0
        {
            break;
        }
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            writeln!(errors, "line {number}: longer than {LONGEST_LINE} bytes")?;
            input.skip_until(b'\n')?;
            continue;
        }
        match parse(&String::from_utf8_lossy(&line)) {
            Ok(Command::New(seed)) => reader = MindReader::new(seed),
            Ok(Command::Throw) => {
                writeln!(output, "{}", reader.choose().letter())?;
                output.flush()?;
            }
            Ok(Command::Saw(exchange)) => reader.observe(exchange),
            Ok(Command::Blank) => {}
            Err(problem) => writeln!(errors, "line {number}: {problem}")?,
        }
    }
    Ok(())
}

fn parse(line: &str) -> Result<Command, String> {
    let line = line.trim_start_matches('\u{feff}').to_ascii_lowercase();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [] => Ok(Command::Blank),
        ["new", seed] => seed.parse().map(Command::New).map_err(|_| {
            format!(
                "{seed:?} is not a seed: use a whole number from 0 to {}",
                u64::MAX
            )
        }),
        ["throw"] => Ok(Command::Throw),
        ["saw", theirs, ours] => Ok(Command::Saw(Exchange {
            player: parse_throw(theirs)?,
            computer: parse_throw(ours)?,
        })),
        ["new", ..] => Err("`new` takes one seed, as in `new 7`".into()),
        ["throw", ..] => Err("`throw` takes nothing after it".into()),
        ["saw", ..] => Err("`saw` takes their throw and then ours, as in `saw R P`".into()),
        [other, ..] => Err(format!(
            "{other:?} is not a command: use `new`, `throw` or `saw`"
        )),
    }
}

fn parse_throw(word: &str) -> Result<Throw, String> {
    match word {
        "r" | "rock" => Ok(Throw::Rock),
        "p" | "paper" => Ok(Throw::Paper),
        "s" | "scissors" => Ok(Throw::Scissors),
        _ => Err(format!("{word:?} is not a throw: use R, P or S")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Twelve lines, of which the last should print `R`.
    fn ten_scissors() -> Vec<u8> {
        format!("new 7\n{}throw\n", "saw S R\n".repeat(10)).into()
    }

    /// What is printed, and what is complained of.
    fn run(input: &[u8]) -> (String, String) {
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        serve(input, &mut output, &mut errors).unwrap();
        (
            String::from_utf8(output).unwrap(),
            String::from_utf8(errors).unwrap(),
        )
    }

    #[test]
    fn case_spacing_and_line_endings_make_no_difference() {
        let rounds = " saw s  Rock\r\nSaw\tscissors\tR \n".repeat(5);
        let untidy = format!("\u{feff}NEW  7\r\n\r\n{rounds}Throw");
        assert_eq!(run(&ten_scissors()), ("R\n".into(), String::new()));
        assert_eq!(run(untidy.as_bytes()), run(&ten_scissors()));
    }

    #[test]
    fn new_forgets_everything() {
        let (output, _) = run(&[&b"throw\n"[..], &ten_scissors(), b"new 0\nthrow\n"].concat());
        let throws: Vec<_> = output.lines().collect();
        assert_ne!(throws[0], throws[1]);
        assert_eq!(throws[0], throws[2]);
    }

    #[test]
    fn a_bad_line_is_explained_and_changes_nothing() {
        for (line, cause) in [
            (&b"new"[..], "takes one seed"),
            (b"new -1", "not a seed"),
            (b"throw R", "takes nothing"),
            (b"saw R", "their throw and then ours"),
            (b"saw R X", "not a throw"),
            (b"\xff\xfe", "not a command"),
            (&[b'x'; 5000], "longer than"),
        ] {
            let (output, errors) = run(&[&ten_scissors(), line, b"\nthrow\n"].concat());
            assert_eq!(output, "R\nR\n");
            assert!(
                errors.starts_with("line 13: ") && errors.contains(cause),
                "{errors}"
            );
            assert_eq!(errors.lines().count(), 1);
        }
    }
}
