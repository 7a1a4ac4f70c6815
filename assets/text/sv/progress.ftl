collected_of = { $category }: { $won } av { $total }
collected = { $category }: { $won } ord

badge_name =
    { $badge ->
        [first-win] Isen är bruten
        [no-miss] Mitt i prick
        [last-chance] På håret
        [hard-word] Nötknäckare
        [evil-host] Listig som en räv
        [streak] Som på räls
        [long-streak] Glödhet
        [daily-word] Upp och hoppa
        [daily-week] Sju underverk
        [daily-month] Månvarvet
        [some-words] Ekorrens förråd
        [many-words] Bokmal
        [two-languages] Språkbegåvning
        [every-category] Lösgodis
        [full-collection] Fullt hus
        [some-points] Veckopeng
        [more-points] Skattkista
        [most-points] Kronjuveler
        [journey-half] Glad vandrare
        [journey-end] På toppen
       *[other] { $badge }
    }

badge_task =
    { $badge ->
        [first-win] Vinn en omgång.
        [no-miss] Vinn utan en enda miss.
        [last-chance] Vinn när du är en miss från att förlora.
        [hard-word] Klara ett ord på nivån Svår.
        [evil-host] Slå Luringen.
        [streak] Vinn { $goal } omgångar i rad.
        [long-streak] Vinn { $goal } omgångar i rad.
        [daily-word] Klara dagens ord.
        [daily-week] Klara dagens ord på rätt dag, { $goal } dagar i rad.
        [daily-month] Klara dagens ord { $goal } gånger. Tidigare dagar räknas också.
        [some-words] Samla { $goal } ord.
        [many-words] Samla { $goal } ord.
        [two-languages] Klara ord på { $goal } språk.
        [every-category] Klara ett ord i varje kategori på ett språk.
        [full-collection] Fyll en hel samling.
        [some-points] Få ihop { $goal } poäng.
        [more-points] Få ihop { $goal } poäng.
        [most-points] Få ihop { $goal } poäng.
        [journey-half] Lös { $goal } ord på en och samma resa.
        [journey-end] Klara hela Resan.
       *[other] { $badge }
    }

badge_group =
    { $group ->
        [wins] Vinster att minnas
        [streaks] Håll i gång
        [words] På jakt efter ord
        [milestones] Milstolpar
       *[other] { $group }
    }

badges_title = Märken
badges_empty = Ditt första märke är bara en vinst bort.
badges_earned = Du har { $earned } av { $all } märken.
badge_earned = Taget
badge_not_earned = Inte taget än

collections_title = Samlingar
collections_language = Ordens språk
collections_empty = Klara ett ord så får du behålla det, med betydelse och allt.
collections_total = { $language }: du har { $won } ord.
collection_empty =
    { $total ->
        [one] Här gömmer sig { $total } ord. Klara det så får du behålla det.
       *[other] Här gömmer sig { $total } ord. Varje ord du klarar får du behålla.
    }
collection_left =
    { $left ->
        [0] Du har hittat alla!
        [one] { $left } ord kvar att hitta
       *[other] { $left } ord kvar att hitta
    }
collection_play = Spela kategorin
collection_meanings_failed = Betydelserna gick inte att ladda.
collection_unknown = { $language } har ingen sådan samling.
collection_see_all = Se alla samlingar

progress_tabs = Dina framsteg
progress_count = { $done } av { $goal }
