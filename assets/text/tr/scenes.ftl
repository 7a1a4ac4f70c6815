scene_name =
    { $scene ->
        [gallows] Darağacı
        [tornado] Hortum
        [balloons] Balonlar
        [snowman] Kardan adam
        [rocket] Roket
        [sandcastle] Kumdan kale
       *[other] { $scene }
    }

scene_picture =
    { $scene ->
        [gallows] { $outcome ->
            [won] Adam kurtuldu, sevinçten zıplıyor.
            [lost] Adam darağacında tek çizmesinden sallanıyor.
           *[playing] Çayırda bir darağacı ve kaygılı bir adam parça parça beliriyor.
        }
        [tornado] { $outcome ->
            [won] Hortum gitti. Ev, gökkuşağının yanında gülümsüyor.
            [lost] Hortum evi havaya kaldırıyor, çatı uçup gidiyor.
           *[playing] Hortum her hatada eve biraz daha yaklaşıyor.
        }
        [balloons] { $outcome ->
            [won] Ayı neşeyle gökyüzüne süzülüyor.
            [lost] Balonlar bitti. Ayı oturup omuz silkiyor.
           *[playing] Bir ayı, kalan her hak için bir balon tutuyor.
        }
        [snowman] { $outcome ->
            [won] Kar yağıyor, kardan adam dans ediyor.
            [lost] Kardan adam artık şapkalı, mutlu bir su birikintisi.
           *[playing] Her hatada güneş yükseliyor, kardan adam eriyor.
        }
        [rocket] { $outcome ->
            [won] Roket havalanıyor. Tilki pencereden el sallıyor.
            [lost] Roket gitti. Tilki bavulun üstünde oturuyor.
           *[playing] Bir tilki rokete koşuyor. Roketin saati her hatada geri sayıyor.
        }
        [sandcastle] { $outcome ->
            [won] Sular çekildi, kumdan kalede bayraklar dalgalanıyor.
            [lost] Yengeç bir kovanın içinde neşeyle yüzüp gidiyor.
           *[playing] Dalgalar her hatada yengecin kumdan kalesinden bir parça götürüyor.
        }
       *[other] { $scene }
    }
