spelling_show = Ver la palabra
spelling_look = Mírala bien y luego tápala.
spelling_ready = Ya está
spelling_spelled = { $word }: { $letters }
study_words = Estudiar las palabras
study_hear = Oír
study_hear_word = Oír { $word }
words_and_more = Y { $count } más.

homework_to_spell =
    { $count ->
        [one] Deberes: deletrear { $count } palabra
       *[other] Deberes: deletrear { $count } palabras
    }
homework_to_guess =
    { $count ->
        [one] Deberes: adivinar { $count } palabra
       *[other] Deberes: adivinar { $count } palabras
    }
homework_how_spelling = Deletrea cada palabra desde su primera letra. El primer intento es el que cuenta. Al final tendrás un resultado para darle a tu profe.
homework_how_guessing = Adivina cada palabra, letra a letra. Al final tendrás un resultado para darle a tu profe.
homework_your_name = Tu nombre
homework_name_note = Escríbelo como lo escribe tu profe. Solo se pone en tu resultado.
homework_start = Empezar
homework_no_name = Escribe primero el nombre.
homework_long_name = Ese nombre es demasiado largo. Usa { $most } letras o menos.
homework_not_you = ¿No eres { $name }?
homework_replaces = En este dispositivo está el trabajo de { $name }. Si empiezas de nuevo se borrará, así que entrégalo antes.
homework_go_back = Volver a ese trabajo

homework_now_send = Ahora entrégalo: envía el enlace, enseña el código QR o copia el código corto en tu cuaderno.
homework_result = Resultado
homework_result_note = Lleva el nombre { $name } y tu primer intento con cada palabra. No se envía nada hasta que lo envíes tú.
homework_result_line = { $name }: { $right } de { $count } en «{ $list }»
homework_show_teacher = Ampliar para tu profe
homework_code = Código corto
homework_code_note = Escribe tu nombre al lado.
homework_again = Empezar de nuevo
homework_wrong_name = ¿Está mal el nombre?
homework_right_name = El nombre correcto
homework_correct = Corregirlo
homework_renamed = Ahora en el enlace y en el código QR pone { $name }.
