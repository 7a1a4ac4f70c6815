paper_title = Imprimir
paper_sheet = Folha
paper_name =
    { $sheet ->
        [copy] Olhe, cubra, escreva, confira
        [gaps] Letras que faltam
        [search] Caça-palavras
       *[slips] Bilhetes de tarefa
    }
paper_with_key = Com gabarito
paper_shuffle = Fazer outra
paper_print = Imprimir ou salvar em PDF
paper_fits = Para papel A4 ou Carta, em preto e branco.
paper_preview = Prévia
paper_first_words = Só as primeiras { $most } palavras são impressas.
paper_left_out = No caça-palavras cabem palavras de até { $most } letras. Ficam de fora: { $words }.
paper_no_slips = Esta tarefa é longa demais para um código QR. Encurte as dicas ou envie o link.
paper_pupil = Nome
paper_date = Data
paper_key = Gabarito
paper_part = { $number } de { $count }
paper_copy_help = Olhe a palavra e leia em voz alta. Cubra. Escreva. Confira e marque se estiver certa. Faça isso três vezes.
paper_copy_look = Olhe
paper_copy_try = { $number }ª vez
paper_gaps_help = Escreva nos quadradinhos as letras que faltam.
paper_gap = lacuna
paper_search_help = Ache cada palavra uma vez. Elas estão na horizontal, na vertical e na diagonal.
paper_search_backwards = Ache cada palavra uma vez. Elas estão na horizontal, na vertical e na diagonal, e algumas, de trás para a frente.
paper_search_grid = Letras
paper_slip_scan = Aponte a câmera aqui para fazer sua tarefa.
paper_slip_code = Código curto
