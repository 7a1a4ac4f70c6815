submit_title = Додати слово
submit_word = Слово
submit_button = Додати
submit_help = Від { $fewest } до { $most } англійських букв, від A до Z. Для українських слів, висловів, описів і букв зі знаками створи { $link }.
submit_help_link = список
submit_added = «{ $word }» додано до твоїх слів.

submit_bad_length = У слові має бути від { $fewest } до { $most } символів.
submit_bad_letters = Можна лише англійські букви!
submit_repeat = Це слово вже є серед твоїх.

submit_empty = Додані слова траплятимуться у твоїх іграх. Вони залишаються на цьому пристрої.
submit_own_words = Твоїх слів: { $count }
submit_remove = Прибрати «{ $word }»
submit_removed = «{ $word }» прибрано.
submit_undo = Повернути
submit_put_back = Повернути «{ $word }»
submit_restored = «{ $word }» повернуто.
submit_play = Грати лише з ними
submit_back_up = Зробити копію
submit_back_up_help = Браузер може стерти дані сайту, на який давно не заходили. Резервна копія вбереже твої слова.
