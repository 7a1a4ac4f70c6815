editor_title = Editar lista
editor_name = Nombre
editor_words = Palabras
editor_example =
    órbita - el camino de un planeta
    cometa - hielo, polvo y una cola
    Vía Láctea
editor_help = Pégalas tal como estén: numeradas, con comas, o desde una hoja de cálculo, Anki o Quizlet. La pista va tras un guion, dos puntos o un tabulador.
editor_unsaved = Esto es lo que escribiste antes. Aún no está guardado.
editor_discard = Descartarlo
editor_discarded = Se ha descartado lo que escribiste antes.
editor_save = Guardar lista

editor_clash_changed = Aún sin guardar: esta lista ha cambiado en otra pestaña. ¿Quieres conservar las dos versiones o sustituir aquella por esta?
editor_keep_both = Conservar las dos
editor_replace = Sustituirla
editor_copy_name = { $name } (copia)
editor_clash_deleted = Aún sin guardar: esta lista se ha borrado en otra pestaña.
editor_save_again = Recuperarla
editor_save_question = ¿Guardar estos cambios?
editor_loses_word = La palabra que estás adivinando ya no está en la lista, así que esa partida terminará.
editor_save_yes = Sí, guardar

editor_no_words = Aún no hay palabras.
editor_totals =
    { $words ->
        [one] { $words } palabra para guardar.
       *[other] { $words } palabras para guardar.
    }
editor_totals_left_out =
    { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    } para guardar, { $rows ->
        [one] { $rows } fila descartada
       *[other] { $rows } filas descartadas
    }.
editor_to_check =
    { $rows ->
        [one] { $rows } fila por revisar.
       *[other] { $rows } filas por revisar.
    }
editor_title_line = La línea { $line } es el título.
editor_header_line = La línea { $line } es la cabecera.
editor_empty = Aún no hay palabras que guardar.
editor_too_many = Son demasiadas palabras: en una lista caben { $most }. Divídela en varias.
editor_too_large = Es demasiado grande: una lista puede ocupar hasta { $megabytes } MB. Divídela en varias.
editor_name_too_long = El nombre es demasiado largo: puede tener { $most } caracteres.
editor_bad_json = Empieza como JSON, pero tiene un comentario, o falta o está mal algún corchete, llave, comilla o coma. Corrígelo o elige otro separador.
editor_unplayable = Hay una palabra que no se puede jugar con este alfabeto.

editor_choose_file = Elegir archivo
editor_drop_file = o suelta uno aquí: texto, CSV u hoja de cálculo
editor_opening = Abriendo «{ $file }»…
editor_reader_failed = No se ha podido cargar la parte del juego que abre archivos.
editor_sheet = Hoja
editor_opened = Se ha abierto «{ $file }».
editor_put_back = Recuperar lo que había
editor_file_unreadable = No se ha podido abrir ese archivo. Ábrelo tú, copia las palabras y pégalas aquí.
editor_file_workbook = Ese tipo de hoja de cálculo no se puede abrir aquí. Copia sus celdas y pégalas, o guárdala como .xlsx, .ods o CSV.
editor_file_inflated = Esa hoja de cálculo es demasiado grande: descomprimida pasa de { $megabytes } MB. Copia las celdas que necesites y pégalas aquí.
editor_file_damaged = Esa hoja de cálculo está dañada. Si se abre en otro programa, copia sus celdas y pégalas aquí, o guárdala como CSV.
editor_file_password = Ese archivo tiene contraseña. Ábrelo tú, copia las palabras y pégalas aquí.
editor_file_document = Eso es un documento. Ábrelo, copia las palabras y pégalas aquí, o guárdalo como texto simple o CSV.
editor_file_picture = Eso es una imagen, y de ahí no se pueden leer palabras. Escríbelas o pégalas aquí.
editor_file_too_large = Ese archivo es demasiado grande: una lista puede ocupar hasta { $megabytes } MB. Divídelo en varios.
editor_file_not_text = Ese archivo no es de texto. Pega aquí las palabras o elige un archivo de texto simple o CSV.
editor_encoding = Codificación
editor_encoding_help = El archivo no indica cómo guarda las tildes. Si se ven mal, prueba con otra codificación.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16 BE
        [windows-1252] Occidental (Windows-1252)
        [macintosh] Occidental (Mac)
        [windows-1250] Centroeuropeo (Windows-1250)
        [iso-8859-2] Centroeuropeo (ISO-8859-2)
        [windows-1257] Báltico (Windows-1257)
        [iso-8859-13] Báltico (ISO-8859-13)
        [iso-8859-4] Báltico (ISO-8859-4)
        [windows-1254] Turco (Windows-1254)
        [windows-1258] Vietnamita (Windows-1258)
        [windows-1253] Griego (Windows-1253)
        [iso-8859-7] Griego (ISO-8859-7)
        [windows-1251] Cirílico (Windows-1251)
        [koi8-u] Cirílico (KOI8)
        [ibm866] Cirílico (DOS)
        [iso-8859-5] Cirílico (ISO-8859-5)
        [windows-1255] Hebreo (Windows-1255)
        [windows-1256] Árabe (Windows-1256)
        [iso-8859-6] Árabe (ISO-8859-6)
        [windows-874] Tailandés (Windows-874)
        [gbk] Chino simplificado (GBK)
        [big5] Chino tradicional (Big5)
        [shift_jis] Japonés (Shift JIS)
        [euc-jp] Japonés (EUC-JP)
        [euc-kr] Coreano (EUC-KR)
       *[other] { $encoding }
    }

editor_split = Separador
editor_split_name =
    { $split ->
        [whole] Ninguno: palabra o frase por línea
        [lines] Guion o dos puntos
        [tabs] Tabulador
        [commas] Coma
        [semicolons] Punto y coma
        [bars] Barra |
        [aligned] Varios espacios
        [next-line] La pista va en la línea siguiente
        [words] Comas entre palabras, sin pistas
        [spaces] Espacios entre palabras, sin pistas
        [json] JSON
        [own] Otro…
       *[other] { $split }
    }
editor_between_cells = Entre columnas
editor_between_rows = Entre filas
editor_new_line = Salto de línea
editor_word_column = Columna de palabras
editor_clue_column = Columna de pistas
editor_no_column = Sin pistas
editor_column = { $number }: { $text }
editor_unsuited = La escritura de estas palabras no se puede jugar con teclas de letras. Pueden ser las pistas, con las palabras para adivinar en otra columna.
editor_unsuited_alone = La escritura de estas palabras no se puede jugar con teclas de letras. Pueden ser las pistas: pon delante de cada una la palabra para adivinar y un guion.
editor_use_as_clues = Usar esta columna como pistas
editor_cut_short = { $start }…

editor_preview = Vista previa
editor_preview_empty = Tus palabras saldrán aquí en una tabla, tal como se guardarán.
editor_only_odd = Ver solo las filas con aviso
editor_odd_rows = { $count } de { $total }
editor_skip_table = Saltar la tabla
editor_ticks_help = Se guardan las filas marcadas.
editor_use = Usar
editor_word = Palabra
editor_clue = Pista
editor_unused = Sin usar
editor_use_row = Usar la fila { $row }
editor_join_row = Parte de la fila anterior

editor_remark =
    { $line ->
        [0] Antes de los elementos: { $remark }
       *[other] { $unit ->
            [item] Elemento { $line }: { $remark }
           *[line] Línea { $line }: { $remark }
        }
    }
editor_row_title = se toma como título.
editor_row_header = se toma como cabecera.
editor_row_joined = se une a la fila anterior.
editor_row_heading = parece un subtítulo.
editor_row_note = parece una nota.
editor_row_unticked = has quitado su marca.
editor_row_repeat =
    { $unit ->
        [item] repite el elemento { $line }.
       *[line] repite la línea { $line }.
    }
editor_row_no_word = no tiene palabra.
editor_row_digits = tiene cifras, y solo valen en un título o una frase.
editor_row_no_letters = no tiene letras.
editor_row_unreadable = tiene un carácter que no se ha podido leer.
editor_row_foreign = tiene «{ $character }», que no está en este alfabeto ({ $language }).
editor_row_too_short = palabra demasiado corta. Necesita { $fewest } letras.
editor_row_too_long = palabra demasiado larga. El máximo es de { $most } letras.
editor_row_clue_too_long = pista demasiado larga. El máximo es de { $most } caracteres.
editor_row_unplayable = no se puede jugar.
editor_doubt =
    { $doubt ->
        [header] quita la marca si es una cabecera.
        [heading] no se parece al resto. Quita la marca si es un subtítulo o una nota.
        [no-clue] no tiene pista, y el resto sí. ¿Es una palabra?
        [other-layout] no tiene la misma forma que el resto. Compruébalo.
        [uncut] se deja como una sola frase. ¿Son una palabra y su pista?
        [extra-cells] tiene más columnas que el resto. ¿Está entera su pista?
        [several-lines] se ha unido una celda de varias líneas.
        [garbled] tiene caracteres raros. Revisa sus tildes y signos.
       *[other] compruébalo.
    }

editor_setup = Cómo se juega
editor_order = Orden
editor_show_clues = Mostrar pistas desde el principio
editor_allow_hints = Permitir ayudas
editor_hearing = Ofrecer «Oír la palabra»
editor_hearing_note = Una voz dice la respuesta, como en un dictado.
editor_hearing_teams = Ofrecerlo también por equipos
