submit_title = Своё слово
submit_word = Слово
submit_button = Добавить
submit_help =
    От { $fewest } до { $most ->
        [one] { $most } английской буквы
        [few] { $most } английских букв
       *[many] { $most } английских букв
    } (A–Z). Для русских слов, фраз, знаков над буквами и описаний создай { $link }.
submit_help_link = список
submit_added = Слово «{ $word }» добавлено к твоим.
submit_bad_length =
    В слове должно быть от { $fewest } до { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }.
submit_bad_letters = Только английские буквы!
submit_repeat = Это слово у тебя уже есть.
submit_empty = Добавленные слова будут попадаться в твоих играх. Они хранятся на этом устройстве.
submit_own_words = Твоих слов: { $count }
submit_remove = Убрать слово { $word }
submit_removed = Слово «{ $word }» убрано.
submit_undo = Вернуть
submit_put_back = Вернуть «{ $word }»
submit_restored = Слово «{ $word }» снова на месте.
submit_play = Играть только с ними
submit_back_up = Сделать копию
submit_back_up_help = Браузер может стереть данные сайта, если туда долго не заходить. Резервная копия сбережёт твои слова.
