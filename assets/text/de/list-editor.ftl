editor_title = Liste ändern
editor_name = Name
editor_words = Wörter
editor_example =
    Mond - kreist um die Erde
    Komet - Eis, Staub und ein Schweif
    Großer Bär
editor_help = Füge sie ein, wie sie sind: nummeriert, mit Kommas oder aus einer Tabelle, Anki oder Quizlet. Ein Hinweis steht nach einem Strich, Doppelpunkt oder Tabulator.
editor_unsaved = Das hast du vorher eingegeben. Es ist noch nicht gespeichert.
editor_discard = Verwerfen
editor_discarded = Deine frühere Eingabe ist verworfen.
editor_save = Liste speichern

editor_clash_changed = Noch nicht gespeichert: Diese Liste wurde in einem anderen Tab geändert. Beide Fassungen behalten oder die andere durch diese ersetzen?
editor_keep_both = Beide behalten
editor_replace = Ersetzen
editor_copy_name = { $name } (Kopie)
editor_clash_deleted = Noch nicht gespeichert: Diese Liste wurde in einem anderen Tab gelöscht.
editor_save_again = Zurückholen
editor_save_question = Diese Änderungen speichern?
editor_loses_word = Das Wort, das du gerade rätst, steht nicht mehr in der Liste. Dieses Spiel endet darum.
editor_save_yes = Ja, speichern

editor_no_words = Noch keine Wörter.
editor_totals =
    { $words ->
        [one] { $words } Wort zum Speichern.
       *[other] { $words } Wörter zum Speichern.
    }
editor_totals_left_out =
    { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörter
    } zum Speichern, { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    } ausgelassen.
editor_to_check =
    { $rows ->
        [one] { $rows } Zeile zum Prüfen.
       *[other] { $rows } Zeilen zum Prüfen.
    }
editor_title_line = Zeile { $line } ist der Titel.
editor_header_line = Zeile { $line } ist die Kopfzeile.
editor_empty = Es gibt noch keine Wörter zum Speichern.
editor_too_many = Das sind zu viele Wörter: Eine Liste fasst höchstens { $most }. Teile sie in mehrere auf.
editor_too_large = Das ist zu groß: Eine Liste fasst höchstens { $megabytes } MB. Teile sie in mehrere auf.
editor_name_too_long = Der Name ist zu lang: Er darf höchstens { $most } Zeichen haben.
editor_bad_json = Das beginnt wie JSON, enthält aber einen Kommentar, oder eine Klammer, ein Anführungszeichen oder ein Komma ist falsch oder fehlt. Verbessere es oder wähle ein anderes Trennzeichen.
editor_unplayable = Ein Wort lässt sich mit diesem Alphabet nicht spielen.

editor_choose_file = Datei wählen
editor_drop_file = oder hierher ziehen: Text, CSV oder Tabelle
editor_opening = „{ $file }“ wird geöffnet …
editor_reader_failed = Der Teil des Spiels, der Dateien öffnet, ließ sich nicht laden.
editor_sheet = Tabellenblatt
editor_opened = „{ $file }“ ist geöffnet.
editor_put_back = Alten Inhalt zurückholen
editor_file_unreadable = Diese Datei ließ sich nicht öffnen. Öffne sie selbst, kopiere die Wörter und füge sie hier ein.
editor_file_workbook = Diese Art Arbeitsmappe lässt sich hier nicht öffnen. Kopiere ihre Zellen und füge sie ein oder speichere sie als .xlsx, .ods oder CSV.
editor_file_inflated = Diese Arbeitsmappe ist zu groß: Entpackt hat sie mehr als { $megabytes } MB. Kopiere die Zellen, die du brauchst, und füge sie hier ein.
editor_file_damaged = Diese Arbeitsmappe ist beschädigt. Falls sie woanders aufgeht, kopiere ihre Zellen und füge sie hier ein oder speichere sie als CSV.
editor_file_password = Diese Datei ist mit einem Passwort geschützt. Öffne sie selbst, kopiere die Wörter und füge sie hier ein.
editor_file_document = Das ist ein Dokument. Öffne es, kopiere die Wörter und füge sie hier ein oder speichere es als reinen Text oder CSV.
editor_file_picture = Das ist ein Bild, daraus lassen sich keine Wörter lesen. Schreib sie hier hinein oder füge sie ein.
editor_file_too_large = Diese Datei ist zu groß: Eine Liste fasst höchstens { $megabytes } MB. Teile sie in mehrere auf.
editor_file_not_text = Diese Datei ist kein Text. Füge die Wörter hier ein oder wähle eine Text- oder CSV-Datei.
editor_encoding = Kodierung
editor_encoding_help = Die Datei verrät nicht, wie sie Umlaute und Akzente speichert. Sehen sie falsch aus, probiere eine andere Kodierung.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16 BE
        [windows-1252] Westlich (Windows-1252)
        [macintosh] Westlich (Mac)
        [windows-1250] Mitteleuropäisch (Windows-1250)
        [iso-8859-2] Mitteleuropäisch (ISO-8859-2)
        [windows-1257] Baltisch (Windows-1257)
        [iso-8859-13] Baltisch (ISO-8859-13)
        [iso-8859-4] Baltisch (ISO-8859-4)
        [windows-1254] Türkisch (Windows-1254)
        [windows-1258] Vietnamesisch (Windows-1258)
        [windows-1253] Griechisch (Windows-1253)
        [iso-8859-7] Griechisch (ISO-8859-7)
        [windows-1251] Kyrillisch (Windows-1251)
        [koi8-u] Kyrillisch (KOI8)
        [ibm866] Kyrillisch (DOS)
        [iso-8859-5] Kyrillisch (ISO-8859-5)
        [windows-1255] Hebräisch (Windows-1255)
        [windows-1256] Arabisch (Windows-1256)
        [iso-8859-6] Arabisch (ISO-8859-6)
        [windows-874] Thailändisch (Windows-874)
        [gbk] Chinesisch, vereinfacht (GBK)
        [big5] Chinesisch, traditionell (Big5)
        [shift_jis] Japanisch (Shift JIS)
        [euc-jp] Japanisch (EUC-JP)
        [euc-kr] Koreanisch (EUC-KR)
       *[other] { $encoding }
    }

editor_split = Trennzeichen
editor_split_name =
    { $split ->
        [whole] Keins: ein Eintrag pro Zeile
        [lines] Strich oder Doppelpunkt
        [tabs] Tabulator
        [commas] Komma
        [semicolons] Semikolon
        [bars] Senkrechter Strich |
        [aligned] Mehrere Leerzeichen
        [next-line] Hinweis in der nächsten Zeile
        [words] Wörter mit Kommas, keine Hinweise
        [spaces] Wörter mit Leerzeichen, keine Hinweise
        [json] JSON
        [own] Etwas anderes …
       *[other] { $split }
    }
editor_between_cells = Zwischen Spalten
editor_between_rows = Zwischen Zeilen
editor_new_line = Neue Zeile
editor_word_column = Wortspalte
editor_clue_column = Hinweisspalte
editor_no_column = Keine Hinweise
editor_column = { $number }: { $text }
editor_unsuited = Die Schrift dieser Wörter passt nicht zu Buchstabentasten. Sie können aber die Hinweise sein, wenn eine andere Spalte die Wörter zum Raten enthält.
editor_unsuited_alone = Die Schrift dieser Wörter passt nicht zu Buchstabentasten. Sie können aber die Hinweise sein: Schreib vor jedes ein Wort zum Raten und einen Strich.
editor_use_as_clues = Diese Spalte als Hinweise nehmen
editor_cut_short = { $start }…

editor_preview = Vorschau
editor_preview_empty = Hier erscheinen deine Wörter als Tabelle, genau so, wie sie gespeichert werden.
editor_only_odd = Nur Zeilen mit Anmerkung zeigen
editor_odd_rows = { $count } von { $total }
editor_skip_table = Tabelle überspringen
editor_ticks_help = Zeilen mit Haken werden gespeichert.
editor_use = Verwenden
editor_word = Wort
editor_clue = Hinweis
editor_unused = Ungenutzt
editor_use_row = Zeile { $row } verwenden
editor_join_row = Gehört zur Zeile darüber

editor_remark =
    { $line ->
        [0] Vor den Einträgen: { $remark }
       *[other] { $unit ->
            [item] Eintrag { $line }: { $remark }
           *[line] Zeile { $line }: { $remark }
        }
    }
editor_row_title = gilt als Titel.
editor_row_header = gilt als Kopfzeile.
editor_row_joined = an die Zeile darüber angehängt.
editor_row_heading = sieht aus wie eine Überschrift.
editor_row_note = sieht aus wie eine Notiz.
editor_row_unticked = von dir ausgelassen.
editor_row_repeat =
    { $unit ->
        [item] wiederholt Eintrag { $line }.
       *[line] wiederholt Zeile { $line }.
    }
editor_row_no_word = enthält kein Wort.
editor_row_digits = enthält Ziffern. Das geht nur bei Titeln oder Ausdrücken.
editor_row_no_letters = enthält keine Buchstaben.
editor_row_unreadable = enthält ein Zeichen, das nicht lesbar ist.
editor_row_foreign = enthält „{ $character }“. Das gibt es im Alphabet für { $language } nicht.
editor_row_too_short = zu kurz. Nötig sind { $fewest } Buchstaben.
editor_row_too_long = zu lang. Erlaubt sind { $most } Buchstaben.
editor_row_clue_too_long = hat einen zu langen Hinweis. Erlaubt sind { $most } Zeichen.
editor_row_unplayable = lässt sich nicht spielen.
editor_doubt =
    { $doubt ->
        [header] falls das die Kopfzeile ist, entferne den Haken.
        [heading] anders als der Rest. Entferne den Haken, falls es eine Überschrift oder Notiz ist.
        [no-clue] hat anders als der Rest keinen Hinweis. Ist es ein Wort?
        [other-layout] anders aufgebaut als der Rest. Bitte prüfen.
        [uncut] als ein Ausdruck übernommen. Sind es ein Wort und ein Hinweis?
        [extra-cells] hat mehr Spalten als der Rest. Ist der Hinweis vollständig?
        [several-lines] eine Zelle mit mehreren Zeilen wurde zusammengefügt.
        [garbled] sieht nach Zeichensalat aus. Prüfe Umlaute, Akzente und Zeichen.
       *[other] bitte prüfen.
    }

editor_setup = So wird gespielt
editor_order = Reihenfolge
editor_show_clues = Hinweise gleich zeigen
editor_allow_hints = Tipps erlauben
editor_hearing = „Wort anhören“ anbieten
editor_hearing_note = Eine Stimme spricht die Lösung vor, wie beim Diktat.
editor_hearing_teams = Auch im Spiel mit Teams anbieten
