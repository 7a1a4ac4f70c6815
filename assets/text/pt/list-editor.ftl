editor_title = Editar lista
editor_name = Nome
editor_words = Palavras
editor_example =
    órbita - caminho de um planeta
    cometa - gelo, poeira e cauda
    Via Láctea
editor_help = Cole do jeito que estiverem: numeradas, com vírgulas ou vindas de uma planilha, do Anki ou do Quizlet. A dica vai depois de um traço, de dois-pontos ou de uma tabulação.
editor_unsaved = Isto é o que você digitou antes. Ainda não foi salvo.
editor_discard = Descartar
editor_discarded = O que você digitou antes foi descartado.
editor_save = Salvar lista
editor_clash_changed = Ainda não foi salva: esta lista foi alterada em outra aba. Manter as duas versões ou substituir aquela por esta?
editor_keep_both = Manter as duas
editor_replace = Substituir
editor_copy_name = { $name } (cópia)
editor_clash_deleted = Ainda não foi salva: esta lista foi apagada em outra aba.
editor_save_again = Trazer de volta
editor_save_question = Salvar estas mudanças?
editor_loses_word = A palavra que você está adivinhando saiu da lista, então essa partida vai acabar.
editor_save_yes = Sim, salvar
editor_no_words = Nenhuma palavra ainda.
editor_totals =
    { $words ->
        [0] { $words } palavras
        [one] { $words } palavra
       *[other] { $words } palavras
    } para salvar.
editor_totals_left_out =
    { $words ->
        [0] { $words } palavras
        [one] { $words } palavra
       *[other] { $words } palavras
    } para salvar, { $rows ->
        [one] { $rows } linha
       *[other] { $rows } linhas
    } de fora.
editor_to_check =
    { $rows ->
        [one] { $rows } linha
       *[other] { $rows } linhas
    } para conferir.
editor_title_line = A linha { $line } é o título.
editor_header_line = A linha { $line } é o cabeçalho.
editor_empty = Ainda não há palavras para salvar.
editor_too_many = São palavras demais: cabem até { $most } em uma lista. Divida em várias.
editor_too_large = É grande demais: uma lista pode ter até { $megabytes } MB. Divida em várias.
editor_name_too_long = O nome é longo demais: pode ter até { $most } caracteres.
editor_bad_json = Isso começa como JSON, mas tem um comentário, ou há colchetes, chaves, aspas ou vírgulas errados ou faltando. Corrija ou escolha outro separador.
editor_unplayable = Há uma palavra que não dá para jogar neste alfabeto.
editor_choose_file = Escolher arquivo
editor_drop_file = ou solte um aqui: texto, CSV ou planilha
editor_opening = Abrindo “{ $file }”…
editor_reader_failed = Não foi possível carregar a parte do jogo que abre arquivos.
editor_sheet = Planilha
editor_opened = O arquivo “{ $file }” foi aberto.
editor_put_back = Voltar ao que estava aqui
editor_file_unreadable = Não foi possível abrir esse arquivo. Abra-o em outro programa, copie as palavras e cole aqui.
editor_file_workbook = Esse tipo de planilha não abre aqui. Copie e cole as células, ou salve como .xlsx, .ods ou CSV.
editor_file_inflated = Essa planilha é grande demais: descompactada, passa de { $megabytes } MB. Copie as células de que precisa e cole aqui.
editor_file_damaged = Essa planilha está danificada. Se ela abrir em outro lugar, copie as células e cole aqui, ou salve como CSV.
editor_file_password = Esse arquivo é protegido por senha. Abra-o em outro programa, copie as palavras e cole aqui.
editor_file_document = Isso é um documento. Abra-o, copie as palavras e cole aqui, ou salve como texto simples ou CSV.
editor_file_picture = Isso é uma imagem, e o jogo não lê palavras em imagens. Digite ou cole as palavras aqui.
editor_file_too_large = Esse arquivo é grande demais: uma lista pode ter até { $megabytes } MB. Divida em várias.
editor_file_not_text = Esse arquivo não é de texto. Cole as palavras aqui ou escolha um arquivo de texto simples ou CSV.
editor_encoding = Codificação
editor_encoding_help = O arquivo não informa como guarda os acentos. Se parecerem errados, tente outra codificação.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16 BE
        [windows-1252] Ocidental (Windows-1252)
        [macintosh] Ocidental (Mac)
        [windows-1250] Europa Central (Windows-1250)
        [iso-8859-2] Europa Central (ISO-8859-2)
        [windows-1257] Báltico (Windows-1257)
        [iso-8859-13] Báltico (ISO-8859-13)
        [iso-8859-4] Báltico (ISO-8859-4)
        [windows-1254] Turco (Windows-1254)
        [windows-1258] Vietnamita (Windows-1258)
        [windows-1253] Grego (Windows-1253)
        [iso-8859-7] Grego (ISO-8859-7)
        [windows-1251] Cirílico (Windows-1251)
        [koi8-u] Cirílico (KOI8)
        [ibm866] Cirílico (DOS)
        [iso-8859-5] Cirílico (ISO-8859-5)
        [windows-1255] Hebraico (Windows-1255)
        [windows-1256] Árabe (Windows-1256)
        [iso-8859-6] Árabe (ISO-8859-6)
        [windows-874] Tailandês (Windows-874)
        [gbk] Chinês simplificado (GBK)
        [big5] Chinês tradicional (Big5)
        [shift_jis] Japonês (Shift JIS)
        [euc-jp] Japonês (EUC-JP)
        [euc-kr] Coreano (EUC-KR)
       *[other] { $encoding }
    }
editor_split = Separador
editor_split_name =
    { $split ->
        [whole] Nenhum: uma palavra ou frase por linha
        [lines] Traço ou dois-pontos
        [tabs] Tabulação
        [commas] Vírgula
        [semicolons] Ponto e vírgula
        [bars] Barra |
        [aligned] Vários espaços
        [next-line] A dica está na linha seguinte
        [words] Vírgulas entre palavras, sem dicas
        [spaces] Espaços entre palavras, sem dicas
        [json] JSON
        [own] Outro…
       *[other] { $split }
    }
editor_between_cells = Entre colunas
editor_between_rows = Entre linhas
editor_new_line = Quebra de linha
editor_word_column = Coluna das palavras
editor_clue_column = Coluna das dicas
editor_no_column = Sem dicas
editor_column = { $number }: { $text }
editor_unsuited = A escrita destas palavras não funciona com teclas de letras. Elas podem ser as dicas, com as palavras para adivinhar em outra coluna.
editor_unsuited_alone = A escrita destas palavras não funciona com teclas de letras. Elas podem ser as dicas: antes de cada uma, ponha uma palavra para adivinhar e um traço.
editor_use_as_clues = Usar esta coluna como dicas
editor_cut_short = { $start }…
editor_preview = Prévia
editor_preview_empty = Suas palavras vão aparecer aqui em uma tabela, do jeito que serão salvas.
editor_only_odd = Mostrar só as linhas com aviso
editor_odd_rows = { $count } de { $total }
editor_skip_table = Pular a tabela
editor_ticks_help = As linhas marcadas serão salvas.
editor_use = Usar
editor_word = Palavra
editor_clue = Dica
editor_unused = Sem uso
editor_use_row = Usar a linha { $row }
editor_join_row = Parte da linha de cima
editor_remark =
    { $line ->
        [0] Antes dos itens: { $remark }
       *[other] { $unit ->
            [item] Item { $line }: { $remark }
           *[line] Linha { $line }: { $remark }
        }
    }
editor_row_title = virou o título.
editor_row_header = virou o cabeçalho.
editor_row_joined = juntou-se à linha de cima.
editor_row_heading = parece um subtítulo.
editor_row_note = parece uma anotação.
editor_row_unticked = você deixou de fora.
editor_row_repeat =
    { $unit ->
        [item] repete o item { $line }.
       *[line] repete a linha { $line }.
    }
editor_row_no_word = não tem palavra.
editor_row_digits = tem números, e só um título ou uma frase pode ter.
editor_row_no_letters = não tem letras.
editor_row_unreadable = tem um caractere que não deu para ler.
editor_row_foreign = tem “{ $character }”, que não existe no alfabeto do idioma { $language }.
editor_row_too_short = palavra curta demais. Precisa de { $fewest } letras.
editor_row_too_long = palavra longa demais. O máximo é de { $most } letras.
editor_row_clue_too_long = dica longa demais. O máximo é de { $most } caracteres.
editor_row_unplayable = não dá para jogar.
editor_doubt =
    { $doubt ->
        [header] desmarque se for um cabeçalho.
        [heading] diferente do resto. Desmarque se for um subtítulo ou uma anotação.
        [no-clue] não tem dica, ao contrário do resto. É uma palavra?
        [other-layout] não segue o formato do resto. Confira.
        [uncut] ficou como uma frase só. É uma palavra com dica?
        [extra-cells] tem mais colunas que o resto. A dica está inteira?
        [several-lines] as várias linhas de uma célula viraram uma só.
        [garbled] o texto parece corrompido. Confira os acentos e sinais.
       *[other] confira.
    }
editor_setup = Como se joga
editor_order = Ordem
editor_show_clues = Mostrar as dicas desde o início
editor_allow_hints = Permitir ajudas
editor_hearing = Oferecer “Ouvir a palavra”
editor_hearing_note = Uma voz diz a resposta, como em um ditado.
editor_hearing_teams = Oferecer também nos jogos em equipe
