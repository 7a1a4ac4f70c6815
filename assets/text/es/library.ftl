library_title = Listas ya hechas
library_help = Juega con una, guarda una copia para editarla o imprimirla, o mándala de deberes.
library_dolch = Palabras frecuentes del inglés (Dolch)
library_england = Ortografía oficial de los colegios de Inglaterra
library_themes = Primeras palabras, por temas
library_credit = Las frases y las traducciones las ha escrito un modelo de IA, así que lee la lista antes de mandarla.
library_sources = Fuentes y licencias
library_unknown = Esa lista no está entre las ya hechas.

library_part =
    { $list ->
        [dolch-pre-primer] Prelectura
        [dolch-primer] Iniciación
        [dolch-first] Primer curso
        [dolch-second] Segundo curso
        [dolch-third] Tercer curso
        [dolch-nouns] Sustantivos
        [england-3-4] Cursos 3 y 4
        [england-5-6] Cursos 5 y 6
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch: prelectura
        [dolch-primer] Dolch: iniciación
        [dolch-first] Dolch: primer curso
        [dolch-second] Dolch: segundo curso
        [dolch-third] Dolch: tercer curso
        [dolch-nouns] Dolch: sustantivos
        [england-3-4] Ortografía inglesa: cursos 3 y 4
        [england-5-6] Ortografía inglesa: cursos 5 y 6
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }, { $first }–{ $last }

library_words = Palabras
library_all = Las { $count } palabras
library_set = De la { $first } a la { $last }
library_play = Jugar
library_copy = Guardar copia
library_homework = Mandar de deberes
library_too_many = Los deberes tienen como mucho { $most } palabras. Elige un grupo de diez en «Palabras».
