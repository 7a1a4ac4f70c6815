library_title = Готовые списки
library_help = Играй, сохрани себе, чтобы изменить или распечатать, или задай на дом.
library_dolch = Частые английские слова (Dolch)
library_england = Словарные слова школ Англии
library_themes = Первые слова по темам
library_credit = Предложения и переводы написала нейросеть, поэтому прочитай список, прежде чем задавать.
library_sources = Источники и лицензии
library_unknown = Такого готового списка нет.
library_part =
    { $list ->
        [dolch-pre-primer] Для малышей
        [dolch-primer] Перед школой
        [dolch-first] 1-й класс
        [dolch-second] 2-й класс
        [dolch-third] 3-й класс
        [dolch-nouns] Сущест{"\u00AD"}ви{"\u00AD"}тельные
        [england-3-4] 3-й и 4-й классы
        [england-5-6] 5-й и 6-й классы
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch: для малышей
        [dolch-primer] Dolch: перед школой
        [dolch-first] Dolch: 1-й класс
        [dolch-second] Dolch: 2-й класс
        [dolch-third] Dolch: 3-й класс
        [dolch-nouns] Dolch: существительные
        [england-3-4] Англия: слова 3–4-го классов
        [england-5-6] Англия: слова 5–6-го классов
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }, { $first }–{ $last }
library_words = Слова
library_all = Все слова ({ $count })
library_set = Слова { $first }–{ $last }
library_play = Играть
library_copy = Сохранить себе
library_homework = Задать на дом
library_too_many =
    В задании может быть не больше { $most ->
        [one] { $most } слова
        [few] { $most } слов
       *[many] { $most } слов
    }. Выбери один десяток в поле «Слова».
