library_title = Готові списки
library_help = Грай, зберігай копію, щоб змінити чи надрукувати, або задавай додому.
library_dolch = Найуживаніші англійські слова (Dolch)
library_england = Словникові слова шкіл Англії
library_themes = Перші слова за темами
library_credit = Речення й переклади написав штучний інтелект, тож прочитай список, перш ніж задавати його.
library_sources = Джерела та ліцензії
library_unknown = Такого готового списку немає.
library_part =
    { $list ->
        [dolch-pre-primer] Для малят
        [dolch-primer] Для дошкільнят
        [dolch-first] Перший клас
        [dolch-second] Другий клас
        [dolch-third] Третій клас
        [dolch-nouns] Іменники
        [england-3-4] 3–4 класи
        [england-5-6] 5–6 класи
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch: для малят
        [dolch-primer] Dolch: для дошкільнят
        [dolch-first] Dolch: перший клас
        [dolch-second] Dolch: другий клас
        [dolch-third] Dolch: третій клас
        [dolch-nouns] Dolch: іменники
        [england-3-4] Слова для 3–4 класів Англії
        [england-5-6] Слова для 5–6 класів Англії
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }, { $first }–{ $last }
library_words = Слова
library_all = Усі слова ({ $count })
library_set = Слова { $first }–{ $last }
library_play = Грати
library_copy = Зберегти копію
library_homework = Задати додому
library_too_many = У завданні може бути до { $most } слів. Вибери один десяток у пункті «Слова».
