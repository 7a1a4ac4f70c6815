spelling_show = Ver a palavra
spelling_look = Olhe com atenção e depois cubra.
spelling_ready = Pronto
spelling_spelled = { $word }: { $letters }
study_words = Estudar as palavras
study_hear = Ouvir
study_hear_word = Ouvir { $word }
words_and_more = E mais { $count }.
homework_to_spell =
    Tarefa: { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    } para escrever
homework_to_guess =
    Tarefa: { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    } para adivinhar
homework_how_spelling = Escreva cada palavra desde a primeira letra. Vale a primeira tentativa. No fim, você recebe um resultado para entregar à professora ou ao professor.
homework_how_guessing = Adivinhe cada palavra, letra por letra. No fim, você recebe um resultado para entregar à professora ou ao professor.
homework_your_name = Seu nome
homework_name_note = Escreva como está na chamada. O nome só aparece no seu resultado.
homework_start = Começar
homework_no_name = Primeiro digite o nome.
homework_long_name = Esse nome é longo demais. Use até { $most } letras.
homework_not_you = Você não é { $name }?
homework_replaces = A tarefa de { $name } está neste aparelho. Recomeçar apaga essa tarefa, então entregue-a antes.
homework_go_back = Voltar para ela
homework_now_send = Agora é só entregar: envie o link, mostre o código QR ou copie o código curto no caderno.
homework_result = Resultado
homework_result_note = Ele traz o nome { $name } e sua primeira tentativa em cada palavra. Nada é enviado até você enviar.
homework_result_line = { $name }: { $right } de { $count } em “{ $list }”
homework_show_teacher = Ampliar para mostrar na aula
homework_code = Código curto
homework_code_note = Escreva seu nome ao lado dele.
homework_again = Recomeçar
homework_wrong_name = O nome está errado?
homework_right_name = O nome certo
homework_correct = Corrigir
homework_renamed = Agora o link e o código QR trazem o nome { $name }.
