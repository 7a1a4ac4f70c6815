//! Any stored value, read as every type: no panic in reading it, using it or writing it back.

#![no_main]

use std::hint::black_box;

use hangman_core::daily::{DailyGames, Date, Day, marks};
use hangman_core::dots::{Example, Shelf};
use hangman_core::homework::{CsvLabels, Markbooks, Report};
use hangman_core::journey::Journeys;
use hangman_core::learn::{Cards, Lesson, Syllabus};
use hangman_core::lists::{Duel, Link, LinkKind, List, Lists, Run, RunKey, Runs};
use hangman_core::progress::{Evidence, Progress};
use hangman_core::saved::{Format, format};
use hangman_core::{Game, Language, OwnWords, Players, Record, SeededRandom, Seen, Settings, deal};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let random = &mut SeededRandom::new(1);
    let (settings, own) = (Settings::default(), OwnWords::default());
    check(format::GAME, text, |game: &mut Option<Game>| {
        game.iter_mut().for_each(play)
    });
    check(format::RECORD, text, use_record);
    check(format::PROGRESS, text, |progress: &mut Progress| {
        progress.catch_up(&Evidence::of(&Record::default()));
        assert!(!progress.merge(&progress.clone()));
        black_box((progress.words(), progress.badges()));
    });
    check(format::JOURNEY, text, |journeys: &mut Journeys| {
        let record = Record::default();
        let mut evidence = Evidence::of(&record);
        evidence.journeys = Some(journeys);
        Progress::default().catch_up(&evidence);
        journeys.merge(&journeys.clone());
        journeys.pick(0, &mut Seen::default(), random);
        journeys.play(play);
        journeys.advance();
    });
    check(format::PLAYERS, text, |players: &mut Players| {
        let _ = players.add("New", random);
        let _ = players.remove(players.current().id());
    });
    check(format::SETTINGS, text, |settings: &mut Settings| {
        let _ = deal(settings, None, &own, &mut Seen::default(), random);
    });
    check(format::WORDS, text, |own: &mut OwnWords| {
        let mut settings = settings.clone();
        settings.choices.words = "mine".to_owned().into();
        let _ = deal(&settings, None, own, &mut Seen::default(), random);
    });
    check(format::SEEN, text, |seen: &mut Seen| {
        seen.merge(&seen.clone())
    });
    check(format::LISTS, text, |lists: &mut Lists| {
        for list in lists.lists().iter().map(|kept| kept.list()) {
            black_box((list.to_csv(), Link::write(list, LinkKind::List).ok()));
            play_run(&mut Run::new(list, random), list);
        }
    });
    check(format::LIST, text, |runs: &mut Runs| {
        if let Some((run, list)) = runs.get(RunKey::Practice).zip(runs.practice()) {
            play_run(&mut run.clone(), list);
        }
    });
    check(format::RESULTS, text, |books: &mut Markbooks| {
        for book in (0..8).filter_map(|list| books.get(list)) {
            for wording in book.wordings() {
                let report = Report::new(Some(wording), books.roll(0));
                black_box((report.hardest(), report.to_csv(&CsvLabels::default())));
            }
        }
    });
    check(format::DUEL, text, |duel: &mut Duel| {
        duel.play(play);
        duel.swap();
    });
    check(format::JOURNEY, text, |journeys| {
        journeys.pick(0, &mut Seen::default(), random);
        journeys.play(play);
        journeys.advance();
        journeys.merge(&journeys.clone());
        black_box(journeys.current().map(|it| (it.stage(), it.reach())));
    });
    check(format::CARDS, text, |cards| {
        let (syllabus, today) = (Syllabus::of_missed("en"), Date::FIRST_DAILY);
        let mut lesson = Lesson::default();
        lesson.choose(syllabus.course().clone(), Language::English);
        lesson.ask_for_more(cards, &syllabus, today);
        lesson.advance(cards, &syllabus, today, random);
        lesson.cover();
        lesson.play(&mut play);
        lesson.file(cards, today);
        black_box(cards.due(&Lists::default(), today));
    });
    check(format::LESSON, text, |lesson| {
        lesson.play(&mut play);
        lesson.file(&mut Cards::default(), Date::FIRST_DAILY);
    });
    check(format::DAILY, text, |games: &mut DailyGames| {
        games.merge(&games.clone())
    });
    check(format::BOARDS, text, |shelf: &mut Shelf| {
        black_box(Example::ALL.map(|example| shelf.best(example).map(|best| best.is_perfect())));
        shelf.merge(&shelf.clone());
    });
    check(format::DRAWING, text, |drawing| {
        if let Some(drawing) = drawing {
            black_box((drawing.text(), drawing.has_changes()));
            while drawing.undo() {
                black_box(drawing.board());
            }
        }
    });
    check(format::TABLE, text, |table| {
        let play = &mut table.board.play;
        let _ = play.drop_dot(0);
        while play.step(random).is_ok() {}
        black_box((play.targets(), play.is_over()));
    });
    check(format::SOLVER, text, |interview| {
        if let Some(interview) = interview {
            black_box((
                interview.board(),
                interview.outcome(),
                interview.denied("otter"),
            ));
            interview.answer_letter('E', &[0]);
            while interview.undo() {}
        }
    });
});

fn check<T>(format: Format<T>, text: &str, use_it: impl FnOnce(&mut T)) {
    if let Ok(mut value) = format.read(text) {
        use_it(&mut value);
        assert!(format.read(&format.write(&value)).is_ok());
    } else if let Some(sound) = format.salvage(text, &Vec::new) {
        assert!(format.read(&sound).is_ok());
    }
}

fn play(game: &mut Game) {
    for guess in ["e", "otter", "z"] {
        black_box((game.tiles(), game.wrong_guesses(), marks(game)));
        game.guess(guess);
        game.hint();
    }
    game.give_up();
    Record::default().add(game);
}

fn play_run(run: &mut Run, list: &List) {
    run.play(play);
    black_box(run.teams().map(|teams| teams.leaders()));
    run.advance(list, &mut SeededRandom::new(1));
    black_box((run.missed(list), run.waiting(list)));
}

fn use_record(record: &mut Record) {
    let today = Date::FIRST_DAILY;
    black_box((
        record.losses(),
        record.wins_by_misses(),
        record.lost_words(),
    ));
    black_box((record.by_category(), record.by_level(), record.score()));
    black_box((record.daily_streak(today), record.best_daily_streak()));
    black_box(Day::on(today).map(|day| record.day_result(day)));
    for &language in Language::ALL {
        let own = record.likely_daily(language, today);
        black_box((
            record.daily_streak_in(own, today),
            record.best_daily_streak_in(own),
        ));
    }
    let mut progress = Progress::default();
    progress.catch_up(&Evidence::of(record));
    assert!(
        format::PROGRESS
            .read(&format::PROGRESS.write(&progress))
            .is_ok()
    );
    record.merge(&record.clone());
}
