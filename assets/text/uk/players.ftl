players_title = Гравці
players_guest = Гість

players_own_name = Твоє ім’я
players_save_name = Зберегти ім’я
players_name_help = Ім’я вказувати не обов’язково. Воно потрібне, щоб вітатися з тобою, і залишається на цьому пристрої.
players_nameless = Ти граєш без імені.

players_heading = Хто грає?
players_help = У кожного гравця свої ігри, рахунок і статистика. Слова, списки й налаштування спільні.
players_record =
    { $games ->
        [0] Ігор ще немає
        [one] { $games } гра, рахунок { $score }
        [few] { $games } гри, рахунок { $score }
       *[many] { $games } ігор, рахунок { $score }
    }
players_new = Новий гравець
players_add = Додати гравця
players_switched = Тепер грає { $name }.
players_remove = Видалити гравця «{ $name }»
players_remove_question = Видалити гравця «{ $name }»?
players_remove_detail = Рахунок, статистику, колекції, значки, результати в «Кульках» і незакінчені ігри цього гравця буде стерто з пристрою.
players_remove_yes = Так, видалити
players_removed = Гравця «{ $name }» видалено.

players_name_blank = Введи ім’я. Без імені тут може бути лише один гравець.
players_name_too_long = В імені може бути до { $most } символів.
players_name_taken = Тут уже є гравець із таким іменем.
players_name_invisible = У цьому імені немає видимих символів.
players_name_reserved = «{ $name }» означає гравця без імені. Вибери інше ім’я.
players_too_many = Місця є лише для { $most } гравців. Спершу видали когось.
players_last = Єдиного гравця видалити не можна.
players_gone = Цього гравця вже немає на цьому пристрої.
