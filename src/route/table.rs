// Every address: its `Route`, its path, and the screen that it opens. A `*` stands for the field.
//
// The rows are grouped by the part of the wasm that holds their screens. `main` is always there,
// and the others load on demand. Code that several parts share becomes a piece of its own, and
// each further part can double the pieces: keep them few. After a part's name come the data files
// that are fetched along with it when a visit starts there, where `*` is the language.
//
// `route.rs`, `app/routing.rs` and the site's build each include this with their own `routes!`.
routes! {
    main ["*/first.txt"] {
        Play = "play" => modes::free::screen(),
    }
    later [] {
        Menu = "" => screens::menu::Menu(),
        Goodbye = "goodbye" => screens::goodbye::Goodbye(),
    }
    daily ["*/daily.txt"] {
        Today = "daily" => modes::daily::today(),
        Day(path: String) = "daily/*" => modes::daily::at(&path),
    }
    runs [] {
        ListRun(id: u32) = "lists/*/play" => modes::list::kept(id),
        Shared(data: String) = "shared/*" => modes::list::shared(&data),
        Embedded(data: String) = "embed/*" => modes::list::embedded(&data),
        Practice = "practice" => modes::list::practice(),
    }
    journey [] {
        Journey = "journey" => modes::journey::screen(),
        SharedJourney(data: String) = "journey/*" => modes::journey::shared(&data),
    }
    learn ["meanings/table.txt"] {
        Learn = "learn" => screens::learn::screen(),
        LearnPlay = "learn/play" => modes::learn::screen(),
    }
    pages [] {
        NewGame = "new" => screens::new_game::NewGame(),
        More = "more" => screens::more::More(),
        Rules = "rules" => screens::rules::Rules(),
        Calendar = "daily/calendar" => screens::calendar::usual(),
        CalendarIn(language: String) = "calendar/*" => screens::calendar::of(&language),
        Stats = "stats" => screens::stats::Stats(),
        Collections = "collections" => screens::progress::collections::screen(),
        Collection(slug: String) = "collections/*" => screens::progress::collection::screen(&slug),
        Badges = "badges" => screens::progress::badges::screen(),
    }
    setup [] {
        Submit = "submit" => screens::submit::Submit(),
        Settings = "settings" => screens::settings::Settings(),
        Language = "language" => screens::language::LanguageScreen(),
        Players = "players" => screens::players::PlayersScreen(),
        Backup = "backup" => screens::backup::BackupScreen(),
    }
    lists [] {
        Lists = "lists" => screens::lists::index::Index(),
        List(id: u32) = "lists/*" => screens::lists::kept::screen(id),
        ListHomework(id: u32) = "lists/*/homework" => screens::lists::kept::as_homework(id),
        Duel = "duel" => modes::duel::screen(),
        Challenge = "challenge" => screens::lists::challenge::TypedChallenge(),
        ChallengeLast = "challenge/last" => screens::lists::challenge::last_played(),
    }
    results [] {
        Results(id: u32) = "lists/*/results" => screens::results::screen(id),
        HandedIn(data: String) = "result/*" => screens::results::opened::screen(&data),
    }
    classroom [] {
        Projector(id: u32) = "lists/*/projector" => screens::lists::projector::screen(id),
        Print(id: u32) = "lists/*/print" => screens::paper::screen(id),
        Library = "library" => screens::library::screen(),
        ReadyMade(path: String) = "library/*" => screens::library::page::screen(&path),
    }
    editor [] {
        NewList = "lists/new" => screens::lists::editor::new_list(),
        EditList(id: u32) = "lists/*/edit" => screens::lists::editor::edit(id),
    }
    solver [] {
        Review = "review" => screens::review::Review(),
        Solver = "solver" => screens::solver::Solver(),
    }
    dots [] {
        Dots = "dots" => screens::dots::Dots(),
    }
}
