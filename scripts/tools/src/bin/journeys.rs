//! Measures how far computer players get on the Journey. Part of `scripts/bench`; see `docs/journey.md`.

use std::collections::HashMap;
use std::error::Error;

use hangman_core::journey::{Journey, Journeys, Trail};
use hangman_core::solver::{Board, Guesser};
use hangman_core::{Choices, Game, Language, Pack, Random, Rules, SeededRandom, Seen, Tile};
use hangman_tools::player::{SimulatedPlayer, english_without};
use hangman_tools::words::{VOCABULARY, read_asset};

const JOURNEYS: u64 = 300;
const ENGLISH: Language = Language::English;
/// The pools and refills to compare with the real ones.
const TUNINGS: [(u8, u8); 6] = [(8, 2), (10, 2), (12, 1), (12, 2), (12, 3), (12, 4)];

/// Makes one move.
type Player<'a> = Box<dyn FnMut(&mut Game, &mut SeededRandom) + 'a>;

fn main() -> Result<(), Box<dyn Error>> {
    let pack = Pack::parse(&read_asset("words/en.tsv")?, ENGLISH)?;
    let words = Vec::from_iter(pack.entries().iter().map(|entry| entry.word().to_owned()));
    let model = english_without(&words)?;
    let mut guesser = Guesser::new(words.iter().flat_map(|word| word.split([' ', '-'])));
    guesser.learn(&read_asset(VOCABULARY)?)?;
    let deal = |seed| {
        let random = &mut SeededRandom::new(seed);
        Trail::deal(&pack, &Choices::default(), &Seen::default(), random)
    };
    let trails: Vec<Trail> = (0..JOURNEYS).map(deal).collect::<Result<_, _>>()?;

    let mut players = [
        (
            "Simulated player",
            speller(SimulatedPlayer::new(&model, ENGLISH)),
        ),
        (
            "Simulated reader",
            reader(SimulatedPlayer::new(&model, ENGLISH)),
        ),
        ("Guesser", guessing(&guesser)),
    ];
    println!("{JOURNEYS} English journeys a player\n");
    println!(
        "| Player | Median words | Past word 3 | Past word 6 | Met the host | Finished | Median guesses |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (name, player) in &mut players {
        let random = &mut SeededRandom::new(1);
        let (solved, guesses): (Vec<_>, Vec<_>) = trails
            .iter()
            .map(|trail| walk(trail, player, random))
            .unzip();
        let shares = [3, 6, 9, 10].map(|words| share(&solved, words)).join(" | ");
        println!(
            "| {name} | {} | {shares} | {} |",
            median(solved),
            median(guesses)
        );
    }
    compare_tunings(&trails, &mut players)?;

    let links = trails.iter().map(|trail| Ok(trail.to_link()?.len()));
    let links = links.collect::<Result<_, Box<dyn Error>>>()?;
    println!(
        "\nThe median link has {} characters of data.",
        median(links)
    );
    Ok(())
}

/// Plays a real journey. Returns the words solved and the guesses made.
fn walk(trail: &Trail, player: &mut Player, random: &mut SeededRandom) -> (usize, usize) {
    let (mut journeys, mut guesses) = (Journeys::default(), 0);
    journeys.start(trail.clone());
    while journeys.current().is_some_and(|journey| !journey.is_over()) {
        journeys.pick(random.below(2), &mut Seen::default(), random);
        journeys.play(|game| {
            play_out(game, player, random);
            guesses += game.turns().len();
        });
        journeys.advance();
    }
    (journeys.current().map_or(0, Journey::solved), guesses)
}

/// Plays each word once with a full pool, and works out what each tuning would make of those misses.
fn compare_tunings(trails: &[Trail], players: &mut [(&str, Player)]) -> Result<(), Box<dyn Error>> {
    let heads = TUNINGS.map(|(lives, refill)| format!("{lives} lives, {refill} back"));
    println!("\nMean misses at each stage; then journeys past word 3, and finished\n");
    println!("| Player | Misses | {} |", heads.join(" | "));
    println!("|---|---|{}", "---|".repeat(TUNINGS.len()));
    let rules = Rules::default().with_misses(Journey::LIVES);
    for (name, player) in players {
        let random = &mut SeededRandom::new(2);
        let mut all = Vec::new();
        for trail in trails {
            let mut misses = Vec::new();
            for fork in trail.forks() {
                let words = fork[random.below(2)].words().to_vec();
                let mut game = Game::evil(words, ENGLISH, rules, random)?;
                play_out(&mut game, player, random);
                misses.push(game.misses());
            }
            all.push(misses);
        }
        let mean = |stage: usize| {
            let sum: f64 = all.iter().map(|misses| f64::from(misses[stage])).sum();
            format!("{:.1}", sum / all.len() as f64)
        };
        let means = Vec::from_iter((0..Journey::STAGES).map(mean)).join(" ");
        let cells = TUNINGS.map(|tuning| {
            let solved = Vec::from_iter(all.iter().map(|misses| solved_under(tuning, misses)));
            format!("{}, {}", share(&solved, 3), share(&solved, Journey::STAGES))
        });
        println!("| {name} | {means} | {} |", cells.join(" | "));
    }
    Ok(())
}

fn solved_under((pool, refill): (u8, u8), misses: &[u8]) -> usize {
    let survive = |lives: &mut u8, &misses: &u8| {
        (misses < *lives).then(|| *lives = pool.min(*lives - misses + refill))
    };
    misses.iter().scan(pool, survive).count()
}

fn play_out(game: &mut Game, player: &mut Player, random: &mut SeededRandom) {
    while !game.is_over() {
        let moves = game.turns().len();
        player(game, random);
        if game.turns().len() == moves {
            game.give_up();
        }
    }
}

/// Knows spelling, but no word.
fn speller(mut player: SimulatedPlayer<'_>) -> Player<'_> {
    Box::new(move |game, random| {
        if let Some(key) = player.pick(&boards(game), random) {
            game.guess_letter(key);
        }
    })
}

/// The same, until half of the letters show. Then it knows a word that fits, and spells that.
fn reader(player: SimulatedPlayer<'_>) -> Player<'_> {
    let mut speller = speller(player);
    Box::new(move |game, random| {
        let keys = Vec::from_iter(ENGLISH.fold(game.entry().word()).chars());
        let hidden = Vec::from_iter(keys.iter().filter(|&&key| game.places(key).is_empty()));
        match hidden.len() * 2 <= keys.len() {
            true => _ = game.guess_letter(*hidden[random.below(hidden.len())]),
            false => speller(game, random),
        }
    })
}

/// In a phrase, it works on the first word that is not solved.
fn guessing(guesser: &Guesser) -> Player<'_> {
    let mut keys = HashMap::new();
    Box::new(move |game, _| {
        let left = game.misses_left();
        let board = boards(game).into_iter().find(|board| !board.is_solved());
        let choose = |board: Board| {
            *(keys.entry((board, left)))
                .or_insert_with_key(|(board, _)| guesser.next_key(board, left))
        };
        if let Some(key) = board.and_then(choose) {
            game.guess_letter(key);
        }
    })
}

/// What a player sees of each word of the secret.
fn boards(game: &Game) -> Vec<Board> {
    let mut tried = game.wrong_letters();
    tried.extend(game.pattern().chars().filter(|key| key.is_alphabetic()));
    let tiles = game.tiles();
    let words = tiles.split(|tile| matches!(tile, Tile::Separator(_)));
    let board = |tiles: &[Tile]| {
        let mut board = Board::new(ENGLISH, tiles.len());
        for key in tried.chars().filter_map(|letter| ENGLISH.key(letter)) {
            let has_key = |&place: &usize| matches!(tiles[place], Tile::Found(letter) if ENGLISH.key(letter) == Some(key));
            board.answer(key, &Vec::from_iter((0..tiles.len()).filter(has_key)));
        }
        board
    };
    words.map(board).collect()
}

/// The share of journeys that solved at least this many words.
fn share(solved: &[usize], words: usize) -> String {
    let count = solved.iter().filter(|&&each| each >= words).count();
    format!("{:.0}%", 100.0 * count as f64 / solved.len() as f64)
}

fn median(mut numbers: Vec<usize>) -> usize {
    numbers.sort_unstable();
    numbers[numbers.len() / 2]
}
