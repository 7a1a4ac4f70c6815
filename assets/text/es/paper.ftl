paper_title = Imprimir
paper_sheet = Ficha
paper_name =
    { $sheet ->
        [copy] Mira, tapa, escribe, comprueba
        [gaps] Letras que faltan
        [search] Sopa de letras
       *[slips] Tarjetas de deberes
    }
paper_with_key = Con las soluciones
paper_shuffle = Crear otra
paper_print = Imprimir o guardar en PDF
paper_fits = Para A4 o tamaño carta, en blanco y negro.
paper_preview = Vista previa
paper_first_words = Solo se imprimen las primeras { $most } palabras.
paper_left_out = En una sopa de letras caben palabras de hasta { $most } letras. Quedan fuera: { $words }.
paper_no_slips = Estos deberes son demasiado largos para un código QR. Acorta sus pistas o envía su enlace.

paper_pupil = Nombre
paper_date = Fecha
paper_key = Soluciones
paper_part = { $number } de { $count }
paper_copy_help = Mira la palabra y dila. Tápala. Escríbela. Compruébala y márcala si está bien. Hazlo tres veces.
paper_copy_look = Mira
paper_copy_try = Intento { $number }
paper_gaps_help = Escribe en las casillas las letras que faltan.
paper_gap = hueco
paper_search_help = Busca cada palabra una vez. Van en horizontal, en vertical y en diagonal.
paper_search_backwards = Busca cada palabra una vez. Van en horizontal, en vertical y en diagonal, y algunas están al revés.
paper_search_grid = Letras
paper_slip_scan = Escanea esto para hacer los deberes.
paper_slip_code = Código corto
