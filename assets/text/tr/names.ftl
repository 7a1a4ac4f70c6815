category_name =
    { $category ->
        [actions] Eylemler
        [animals] Hayvanlar
        [arts] Sanat
        [basics] Küçük kelimeler
        [body] Vücut
        [cities] Şehirler
        [classic] Klasik
        [clothes] Giysiler
        [colours] Renkler
        [countries] Ülkeler
        [curious] İlginç kelimeler
        [describing] Sıfatlar
        [feelings] Duygular
        [food] Yiyecekler
        [greetings] Selamlaşma
        [home] Ev
        [jobs] Meslekler
        [kitchen] Mutfak
        [landmarks] Ünlü yerler
        [music] Müzik
        [nature] Doğa
        [numbers] Sayılar
        [ocean] Deniz
        [people] İnsanlar
        [places] Yerler
        [plants] Bitkiler
        [sayings] Deyişler
        [school] Okul
        [science] Bilim
        [space] Uzay
        [sports] Spor ve oyunlar
        [stories] Masallar
        [technology] Teknoloji
        [time] Zaman
        [tools] Araç gereç
        [transport] Ulaşım
        [weather] Hava durumu
       *[other] { $category }
    }

level_name =
    { $level ->
        [easy] Kolay
        [medium] Orta
        [hard] Zor
       *[other] { $level }
    }

vocabulary_name =
    { $vocabulary ->
        [young] Küçük okurlar
        [everyone] Herkes
        [lovers] Kitap kurtları
       *[other] { $vocabulary }
    }

preset_name =
    { $preset ->
        [standard] Standart
        [classic] Klasik
        [tornado] Hortum
        [evil] Kurnaz
        [spelling] Yazım
       *[other] { $preset }
    }

look_name =
    { $look ->
        [system] Sistem
        [light] Açık
        [dark] Koyu
        [retro] Nostalji
       *[other] { $look }
    }

layout_name =
    { $layout ->
        [alphabet] A–Z
        [typewriter] Q klavye
       *[other] { $layout }
    }

language_name =
    { $language ->
        [en] İngilizce
        [es] İspanyolca
        [fr] Fransızca
        [de] Almanca
        [it] İtalyanca
        [pt] Portekizce
        [sv] İsveççe
        [tr] Türkçe
        [ru] Rusça
        [el] Yunanca
        [nl] Felemenkçe
        [pl] Lehçe
        [uk] Ukraynaca
        [ar] Arapça
        [grc] Eski Yunanca
       *[other] { $language }
    }

language_variety =
    { $language ->
        [es] { $name } (İspanya)
        [pt] { $name } (Brezilya)
        [ar] { $name } (Standart)
       *[other] { $name }
    }

gender_name =
    { $gender ->
        [m] eril
        [f] dişil
        [n] nötr
        [c] ortak cins
        [mf] eril ya da dişil
        [mp] eril çoğul
        [fp] dişil çoğul
        [np] nötr çoğul
        [p] çoğul
       *[other] { $gender }
    }
