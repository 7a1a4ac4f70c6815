duel_title = Гра вдвох
duel_player = Гравець { $number }
duel_instruction = Гравцю { $hider }, введи слово. Гравцю { $guesser }, не підглядай!
duel_hide = Сховати і грати
duel_scoring = Якщо слово вгадано, бал отримує той, хто вгадував. Якщо ні — той, хто загадав.
duel_reset = Скинути рахунок
duel_reset_question = Скинути рахунок?
duel_reset_detail = Бали обох гравців зникнуть.
duel_reset_yes = Так, скинути
duel_guesses = Вгадує гравець { $guesser }
duel_opening = Гравцю { $guesser }, вибери букву.
duel_point = Бал отримує гравець { $number }.
duel_standing = { $first } : { $second }

secret_word = Таємне слово
secret_help = Слово або вислів: від { $fewest } до { $most } букв.
secret_show = Показувати, що я пишу
secret_clue = Опис (за бажанням)
alphabet = Абетка
alphabet_also_fits = Ці букви є і в таких абетках: { $languages }. Перевір, чи вибрано потрібну.
alphabet_others = інші
alphabet_accents = Знаки над буквами важливі
alphabet_accents_on = Мають окремі клавіші: { $letters }
alphabet_accents_off = Відкриваються буквою без знака: { $letters }
secret_unsuited = Це письмо не підходить для клавіш із буквами. Ним можна записати опис до слова з букв абетки.
secret_digits = У цьому слові є цифри, а вони можуть бути лише в назві або вислові.
secret_no_letters = У цьому слові немає букв.
secret_unreadable = У цьому слові є символ, який не вдалося прочитати.
secret_foreign = У цьому слові є «{ $character }», а в абетці ({ $language }) такого немає.
secret_too_short =
    Це слово закоротке: потрібно хоча б { $fewest ->
        [one] { $fewest } букву
        [few] { $fewest } букви
       *[many] { $fewest } букв
    }.
secret_too_long = Це слово задовге: можна до { $most } букв.
secret_clue_too_long = У цього слова задовгий опис: можна до { $most } символів.
secret_unplayable = З цим словом грати не вийде.
