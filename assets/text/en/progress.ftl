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

badges_title = Badges

## Collections

collections_title = Collections
