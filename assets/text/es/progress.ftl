collected_of = { $category }: { $won } de { $total }
collected =
    { $won ->
        [one] { $category }: { $won } palabra
       *[other] { $category }: { $won } palabras
    }

badge_name =
    { $badge ->
        [first-win] Con buen pie
        [no-miss] En el blanco
        [last-chance] Por los pelos
        [hard-word] Duro de roer
        [evil-host] Más vale maña
        [streak] Viento en popa
        [long-streak] Imparable
        [daily-word] Buenos días
        [daily-week] Siete maravillas
        [daily-month] Luna llena
        [some-words] Hormiguita
        [many-words] Ratón de biblioteca
        [two-languages] Bilingüe
        [every-category] De todo un poco
        [full-collection] Álbum completo
        [some-points] Hucha llena
        [more-points] Cofre del tesoro
        [most-points] Joyas de la corona
        [journey-half] Trotamundos
        [journey-end] En la cima
       *[other] { $badge }
    }

badge_task =
    { $badge ->
        [first-win] Gana una partida.
        [no-miss] Gana sin un solo fallo.
        [last-chance] Gana cuando estés a un fallo de perder.
        [hard-word] Acierta una palabra del nivel Difícil.
        [evil-host] Vence al villano.
        [streak] Gana { $goal } partidas seguidas.
        [long-streak] Gana { $goal } partidas seguidas.
        [daily-word] Acierta una palabra del día.
        [daily-week] Acierta la palabra del día a tiempo, { $goal } días seguidos.
        [daily-month] Acierta { $goal } palabras del día. Los días pasados también cuentan.
        [some-words] Colecciona { $goal } palabras.
        [many-words] Colecciona { $goal } palabras.
        [two-languages] Acierta palabras en { $goal } idiomas.
        [every-category] Acierta una palabra de cada categoría de un idioma.
        [full-collection] Completa una colección.
        [some-points] Consigue { $goal } puntos en total.
        [more-points] Consigue { $goal } puntos en total.
        [most-points] Consigue { $goal } puntos en total.
        [journey-half] Resuelve { $goal } palabras en un mismo Viaje.
        [journey-end] Termina el Viaje.
       *[other] { $badge }
    }

badge_group =
    { $group ->
        [wins] Grandes victorias
        [streaks] Sin parar
        [words] A la caza de palabras
        [milestones] Cada vez más lejos
       *[other] { $group }
    }

badges_title = Medallas
badges_empty = Estás a una victoria de tu primera medalla.
badges_earned = Tienes { $earned } de { $all } medallas.
badge_earned = Conseguida
badge_not_earned = Por conseguir

collections_title = Colecciones
collections_language = Idioma de las palabras
collections_empty = Acierta una palabra y será tuya, con su significado.
collections_total =
    { $won ->
        [one] { $language }: tienes { $won } palabra.
       *[other] { $language }: tienes { $won } palabras.
    }
collection_empty =
    { $total ->
        [one] Aquí se esconde { $total } palabra. Aciértala y será tuya.
       *[other] Aquí se esconden { $total } palabras. Cada una que aciertes será tuya.
    }
collection_left =
    { $left ->
        [0] ¡Las has encontrado todas!
        [one] Falta { $left } palabra
       *[other] Faltan { $left } palabras
    }
collection_play = Jugar esta categoría
collection_meanings_failed = No se han podido cargar los significados.
collection_unknown = Esa colección no existe en este idioma ({ $language }).
collection_see_all = Ver todas las colecciones

progress_tabs = Tu progreso
progress_count = { $done } de { $goal }
