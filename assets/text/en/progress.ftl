### Collections and badges. The words in square brackets are names in storage.

## After a win

collected_of = { $category }: { $won } of { $total }
collected =
    { $won ->
        [one] { $category }: { $won } word
       *[other] { $category }: { $won } words
    }

## Badges

badge_name =
    { $badge ->
        [first-win] Off the hook
        [no-miss] Bullseye
        [last-chance] By a whisker
        [hard-word] Tough nut
        [evil-host] Outfoxed
        [streak] On a roll
        [long-streak] On fire
        [daily-word] Rise and shine
        [daily-week] Seven wonders
        [daily-month] Over the moon
        [some-words] Squirrelled away
        [many-words] Bookworm
        [two-languages] Double talk
        [every-category] Pick and mix
        [full-collection] Full house
        [some-points] Pocket money
        [more-points] Treasure chest
        [most-points] Crown jewels
        [journey-half] Happy camper
        [journey-end] Top of the world
       *[other] { $badge }
    }

# How to earn each. $goal is how many it takes.
badge_task =
    { $badge ->
        [first-win] Win a game.
        [no-miss] Win without a single miss.
        [last-chance] Win when one more miss would lose.
        [hard-word] Win a word of the Hard level.
        [evil-host] Beat the evil host.
        [streak] Win { $goal } games in a row.
        [long-streak] Win { $goal } games in a row.
        [daily-word] Win a daily word.
        [daily-week] Win the daily word on its day, { $goal } days in a row.
        [daily-month] Win { $goal } daily words. Past days count too.
        [some-words] Collect { $goal } words.
        [many-words] Collect { $goal } words.
        [two-languages] Win words in { $goal } languages.
        [every-category] Win a word in every category of one language.
        [full-collection] Fill a whole collection.
        [some-points] Score { $goal } points in all.
        [more-points] Score { $goal } points in all.
        [most-points] Score { $goal } points in all.
        [journey-half] Solve { $goal } words in one Journey.
        [journey-end] Finish the Journey.
       *[other] { $badge }
    }

badge_group =
    { $group ->
        [wins] Wins to remember
        [streaks] Keeping it up
        [words] Word hunting
        [milestones] Going far
       *[other] { $group }
    }

badges_title = Badges
badges_empty = Your first badge is one win away.
badges_earned = You have { $earned } of { $all } badges.
badge_earned = Earned
badge_not_earned = Not earned yet

## Collections

collections_title = Collections
collections_language = Language of the words
collections_empty = Win a word and it is yours to keep, with its meaning.
collections_total =
    { $won ->
        [one] You have { $won } word in { $language }.
       *[other] You have { $won } words in { $language }.
    }
collection_empty =
    { $total ->
        [one] { $total } word is hiding here. Win it to keep it.
       *[other] { $total } words are hiding here. Each one that you win is yours to keep.
    }
collection_left =
    { $left ->
        [0] You found them all!
        [one] { $left } word to find
       *[other] { $left } words to find
    }
collection_play = Play this category
collection_meanings_failed = The meanings could not be loaded.
collection_unknown = There is no such collection in { $language }.
collection_see_all = See all collections

## On all of these screens

# Names the row of links to Collections, Badges and Statistics.
progress_tabs = Your progress
progress_count = { $done } of { $goal }
