journey_title = El Viaje

journey_headline = Diez palabras. ¿Hasta dónde llegarás?
journey_rule_pick = Elige un camino antes de cada palabra. Cada vez son más difíciles.
journey_rule_lives = Tienes { $lives } vidas. Cada fallo te quita una, y cada palabra te devuelve { $refill }.
journey_rule_host = El villano te espera al final.
journey_start = Empezar el viaje
journey_loading = Buscando las palabras…
journey_failed = No se han podido cargar las palabras.
journey_too_few_words = Este idioma no tiene bastantes palabras para un viaje. Elige otro en «Nueva partida».
journey_best = Tu récord: { $words } de { $stages } palabras
journey_best_finished =
    { $lives ->
        [one] Tu récord: las { $stages } palabras, con { $lives } vida de sobra
       *[other] Tu récord: las { $stages } palabras, con { $lives } vidas de sobra
    }
journey_replace_question = ¿Abandonar este viaje?
journey_replace_detail = Vas por la palabra { $stage } de { $stages }. No podrás retomarlo.
journey_replace_detail_word = Vas por la palabra { $stage } de { $stages }. Contará como perdida y no podrás retomar el viaje.
journey_replace_yes = Sí, empezar otro

journey_invitation = ¡Te han enviado un viaje!
journey_invitation_words = Tendréis los mismos caminos. Idioma: { $language }.
journey_invitation_known = Ya has hecho este viaje, así que no cuenta para tu récord.
journey_invitation_in_hand = Ya estás haciendo este viaje.
journey_go_on = Seguir el viaje

journey_map = Un camino con curvas hasta la torre del villano. El oso está en la parada { $stage } de { $stages }.
journey_fork = Palabra { $stage } de { $stages }
journey_fork_prompt = ¿Por dónde quieres ir?
journey_fork_last = ¡El villano!
journey_fork_last_prompt = Cambia de palabra para esquivarte. ¿Dónde vas a acorralarlo?
journey_offer = { $level } · { $letters } letras
journey_start_again = Reiniciar
journey_heading = Viaje
journey_standing = { $stage } de { $stages }
journey_word_opening =
    { $lives ->
        [one] Es tu última vida. ¡Cuidado!
       *[other] Elige una letra. Cada fallo cuesta una vida.
    }
journey_give_up_detail = Verás la palabra, pero contará como perdida y tu viaje acabará aquí.
journey_note_won =
    { $lives ->
        [0] Aún tienes todas tus vidas.
        [one] Recuperas { $lives } vida.
       *[other] Recuperas { $lives } vidas.
    }
journey_note_lost = Tu viaje acaba aquí.
journey_see_result = Ver resultado

journey_won = ¡Has vencido al villano!
journey_won_detail =
    { $lives ->
        [one] Has resuelto las { $stages } palabras y te ha sobrado { $lives } vida.
       *[other] Has resuelto las { $stages } palabras y te han sobrado { $lives } vidas.
    }
journey_lost = Tu viaje acaba aquí
journey_lost_detail =
    { $solved ->
        [0] La primera palabra se te ha escapado. Quizá el próximo camino sea más fácil.
       *[other] Has resuelto { $solved } de { $stages } palabras.
    }
journey_new_best = ¡Has batido tu récord!
journey_replayed = Ya habías hecho este viaje, así que no cuenta para tu récord.
journey_words = Tus palabras
journey_leg_clean = Sin fallos
journey_leg_won =
    { $lives ->
        [one] Costó { $lives } vida
       *[other] Costó { $lives } vidas
    }
journey_leg_lost = Sin resolver
journey_friend = Reta a alguien
journey_friend_detail = Este enlace lleva al mismo viaje. «Compartir» lo envía con tu resultado, sin enseñar ninguna palabra.
journey_link = Enlace
journey_share_line =
    { $lives ->
        [0] El ahorcado: el Viaje { $solved }/{ $stages } { $marks } ¿Llegarás más lejos? { $link }
       *[other] El ahorcado: el Viaje { $solved }/{ $stages } { $marks } ❤️{ $lives } ¿Puedes superarlo? { $link }
    }
journey_share_replay = El ahorcado: el Viaje { $solved }/{ $stages } { $marks } (repetido) { $link }
