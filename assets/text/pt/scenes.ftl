scene_name =
    { $scene ->
        [gallows] Forca
        [tornado] Tornado
        [balloons] Balões
        [snowman] Boneco de neve
        [rocket] Foguete
        [sandcastle] Castelo de areia
       *[other] { $scene }
    }
scene_picture =
    { $scene ->
        [gallows] { $outcome ->
            [won] O homem está livre e pula de alegria.
            [lost] O homem balança na forca, pendurado por uma bota.
           *[playing] Uma forca e um homem preocupado aparecem em um campo, parte por parte.
        }
        [tornado] { $outcome ->
            [won] O tornado foi embora. A casa sorri ao lado de um arco-íris.
            [lost] O tornado levanta a casa, e o telhado sai voando.
           *[playing] A cada erro, um tornado chega mais perto de uma casa.
        }
        [balloons] { $outcome ->
            [won] O urso sobe feliz pelo céu.
            [lost] Os balões se foram. O urso senta e dá de ombros.
           *[playing] Um urso segura um balão para cada erro que resta.
        }
        [snowman] { $outcome ->
            [won] A neve cai, e o boneco de neve dança.
            [lost] O boneco de neve virou uma poça feliz de chapéu.
           *[playing] A cada erro, o sol sobe e um boneco de neve derrete um pouco.
        }
        [rocket] { $outcome ->
            [won] O foguete decola. A raposa acena pela janela.
            [lost] O foguete foi embora. A raposa fica sentada em uma mala.
           *[playing] Uma raposa corre para pegar um foguete. A contagem regressiva avança a cada erro.
        }
        [sandcastle] { $outcome ->
            [won] A maré baixou, e bandeiras balançam no castelo de areia.
            [lost] O caranguejo sai boiando, feliz, dentro de um balde.
           *[playing] A cada erro, a maré leva um pedaço do castelo de areia de um caranguejo.
        }
       *[other] { $scene }
    }
