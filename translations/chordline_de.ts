<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>chordline::Text</name>
    <message>
        <source>Aligning</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>a corpus needs -o FOLDER, and a source needs its labels</source>
        <translation>ein Korpus braucht -o ORDNER, eine Quelle ihre Labels</translation>
    </message>
    <message>
        <source>these labels seem to belong to another song, so they are left as they are</source>
        <translation>diese Labels gehören wohl zu einem anderen Song und bleiben unverändert</translation>
    </message>
    <message>
        <source>Correct the offset, speed and key of labels made on another copy.</source>
        <translation>Versatz, Tempo und Tonart von Labels einer anderen Kopie korrigieren.</translation>
    </message>
    <message>
        <source>linear, or warp to follow drift too.</source>
        <translation>linear, oder warp, um auch der Drift zu folgen.</translation>
    </message>
    <message>
        <source>Print the correction as JSON.</source>
        <translation>Die Korrektur als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Describe tuning, key, tempo, beats, chords and sections as JSON.</source>
        <translation>Stimmung, Tonart, Tempo, Schläge, Akkorde und Abschnitte als JSON beschreiben.</translation>
    </message>
    <message>
        <source>The result is always JSON.</source>
        <translation>Das Ergebnis ist immer JSON.</translation>
    </message>
    <message>
        <source>A model file, or one of %1.</source>
        <translation>Eine Modelldatei oder eines von %1.</translation>
    </message>
    <message>
        <source>Name only these chords: %1.</source>
        <translation>Nur diese Akkorde benennen: %1.</translation>
    </message>
    <message>
        <source>Cents above A = 440 Hz, in place of the estimate.</source>
        <translation>Cent über A = 440 Hz, statt der Schätzung.</translation>
    </message>
    <message>
        <source>The model of chord sequences to decode with: a file, or none.</source>
        <translation>Das Modell der Akkordfolgen zum Dekodieren: eine Datei oder none.</translation>
    </message>
    <message>
        <source>How notes are named: english, german or solfege.</source>
        <translation>Wie Töne benannt sind: english, german oder solfege.</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>beats cannot be known from NNLS chroma, so none are listed</source>
        <translation>NNLS-Chroma verrät keine Schläge, daher werden keine aufgelistet</translation>
    </message>
    <message>
        <source>List each beat&apos;s time and its place in the bar.</source>
        <translation>Zeit und Zählzeit jedes Schlags auflisten.</translation>
    </message>
    <message>
        <source>Write the result to this file.</source>
        <translation>Das Ergebnis in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Use at most this many threads.</source>
        <translation>Höchstens so viele Threads verwenden.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 erwartet %2</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>--%1 takes a whole number of at least %2</source>
        <translation>--%1 erwartet eine ganze Zahl ab %2</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2</source>
        <translation>--%1 erwartet eines von: %2</translation>
    </message>
    <message>
        <source>the result could not be written to standard output</source>
        <translation>das Ergebnis konnte nicht auf die Standardausgabe geschrieben werden</translation>
    </message>
    <message>
        <source>it is one of the inputs, so it is not replaced</source>
        <translation>sie ist eine der Eingaben und wird daher nicht ersetzt</translation>
    </message>
    <message>
        <source>a chart&apos;s name ends in .pdf, .cho, .txt, .musicxml or .mid</source>
        <translation>der Name eines Leadsheets endet auf .pdf, .cho, .txt, .musicxml oder .mid</translation>
    </message>
    <message>
        <source>it has no chords to make a chart of</source>
        <translation>sie enthält keine Akkorde für ein Leadsheet</translation>
    </message>
    <message>
        <source>Write the bar chart of a recording or project: .pdf, .cho, .txt, .musicxml or .mid.</source>
        <translation>Das Leadsheet einer Aufnahme oder eines Projekts schreiben: .pdf, .cho, .txt, .musicxml oder .mid.</translation>
    </message>
    <message>
        <source>Add this many semitones.</source>
        <translation>So viele Halbtöne hinzufügen.</translation>
    </message>
    <message>
        <source>Write the shapes that are played with a capo at this fret.</source>
        <translation>Die Griffe für einen Kapo in diesem Bund schreiben.</translation>
    </message>
    <message>
        <source>For the diagrams: guitar, ukulele, piano, or another tuning.</source>
        <translation>Für die Griffbilder: guitar, ukulele, piano oder eine andere Stimmung.</translation>
    </message>
    <message>
        <source>Mirror the diagrams.</source>
        <translation>Die Griffbilder spiegeln.</translation>
    </message>
    <message>
        <source>One of everyday, harte, roman and nashville.</source>
        <translation>Eines von everyday, harte, roman und nashville.</translation>
    </message>
    <message>
        <source>Show only sevenths or triads.</source>
        <translation>Nur Septakkorde (sevenths) oder Dreiklänge (triads) zeigen.</translation>
    </message>
    <message>
        <source>Write identical repeats once.</source>
        <translation>Gleiche Wiederholungen nur einmal schreiben.</translation>
    </message>
    <message>
        <source>Timed lyrics from an .lrc file.</source>
        <translation>Liedtext mit Zeiten aus einer .lrc-Datei.</translation>
    </message>
    <message>
        <source>it has only %1 lanes</source>
        <translation>sie hat nur %1 Spuren</translation>
    </message>
    <message>
        <source>this is the first of %1 lanes; --lane N takes another, and --all-lanes with -o writes each</source>
        <translation>dies ist die erste von %1 Spuren; --lane N wählt eine andere, --all-lanes mit -o schreibt jede</translation>
    </message>
    <message>
        <source>Write a label file or a project&apos;s lanes in another format.</source>
        <translation>Eine Labeldatei oder die Spuren eines Projekts in einem anderen Format schreiben.</translation>
    </message>
    <message>
        <source>Only this lane, counting from 1.</source>
        <translation>Nur diese Spur, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>A file for each lane, where the format holds only one.</source>
        <translation>Eine Datei je Spur, wenn das Format nur eine fasst.</translation>
    </message>
    <message>
        <source>it holds no songs</source>
        <translation>es enthält keine Songs</translation>
    </message>
    <message>
        <source>no labels were found for it</source>
        <translation>dazu wurden keine Labels gefunden</translation>
    </message>
    <message>
        <source>no recording was found for it</source>
        <translation>dazu wurde keine Aufnahme gefunden</translation>
    </message>
    <message>
        <source>Pair recordings with their labels in a manifest.</source>
        <translation>Aufnahmen und ihre Labels in einem Manifest zuordnen.</translation>
    </message>
    <message>
        <source>give either --model or --estimates</source>
        <translation>entweder --model oder --estimates angeben</translation>
    </message>
    <message>
        <source>Score a model, or another system&apos;s labels, on a corpus.</source>
        <translation>Ein Modell oder die Labels eines anderen Systems an einem Korpus bewerten.</translation>
    </message>
    <message>
        <source>Also write a report: .html, .csv or .json.</source>
        <translation>Auch einen Bericht schreiben: .html, .csv oder .json.</translation>
    </message>
    <message>
        <source>Score the label files in this folder.</source>
        <translation>Die Labeldateien in diesem Ordner bewerten.</translation>
    </message>
    <message>
        <source>Only the songs of this split.</source>
        <translation>Nur die Songs dieser Teilmenge.</translation>
    </message>
    <message>
        <source>features needs --kind and -o FILE.npy</source>
        <translation>features braucht --kind und -o DATEI.npy</translation>
    </message>
    <message>
        <source>Write chroma as a NumPy array.</source>
        <translation>Chroma als NumPy-Array schreiben.</translation>
    </message>
    <message>
        <source>nnls or beatchroma.</source>
        <translation>nnls oder beatchroma.</translation>
    </message>
    <message>
        <source>Beat chroma without spectral whitening.</source>
        <translation>Schlag-Chroma ohne spektrales Whitening.</translation>
    </message>
    <message>
        <source>The format of the result: %1.</source>
        <translation>Das Format des Ergebnisses: %1.</translation>
    </message>
    <message>
        <source>Usage: chordline-cli COMMAND [options] ARGUMENTS</source>
        <translation>Aufruf: chordline-cli BEFEHL [Optionen] ARGUMENTE</translation>
    </message>
    <message>
        <source>chordline-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>chordline-cli BEFEHL --help listet die Optionen eines Befehls.</translation>
    </message>
    <message>
        <source>a command is missing</source>
        <translation>ein Befehl fehlt</translation>
    </message>
    <message>
        <source>“%1” is not a command</source>
        <translation>„%1“ ist kein Befehl</translation>
    </message>
    <message>
        <source>stopped; the same command resumes a network&apos;s training</source>
        <translation>angehalten; derselbe Befehl setzt das Training eines Netzes fort</translation>
    </message>
    <message>
        <source>there is no recipe called “%1”</source>
        <translation>es gibt kein Rezept namens „%1“</translation>
    </message>
    <message>
        <source>Reading songs</source>
        <translation>Songs lesen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>MIREX&apos;s training call: a.wav has its labels in a.wav.txt.</source>
        <translation>Der Trainingsaufruf von MIREX: Die Labels von a.wav stehen in a.wav.txt.</translation>
    </message>
    <message>
        <source>As for train. The default is ew1.</source>
        <translation>Wie bei train. Vorgabe ist ew1.</translation>
    </message>
    <message>
        <source>MIREX&apos;s test call, with the model trained in SCRATCH.</source>
        <translation>Der Testaufruf von MIREX, mit dem in SCRATCH trainierten Modell.</translation>
    </message>
    <message>
        <source>Use this model instead.</source>
        <translation>Stattdessen dieses Modell verwenden.</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>Kreuzvalidierung</translation>
    </message>
    <message>
        <source>Cross-validate a model of chord sequences, album by album.</source>
        <translation>Ein Modell der Akkordfolgen Album für Album kreuzvalidieren.</translation>
    </message>
    <message>
        <source>majmin, shorthand or harte.</source>
        <translation>majmin, shorthand oder harte.</translation>
    </message>
    <message>
        <source>Count roots from each song&apos;s first key.</source>
        <translation>Grundtöne ab der ersten Tonart jedes Songs zählen.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Eines von %1.</translation>
    </message>
    <message>
        <source>The N of the N-grams. The default is the best.</source>
        <translation>Das N der N-Gramme. Vorgabe ist das beste.</translation>
    </message>
    <message>
        <source>this folder could not be made</source>
        <translation>dieser Ordner konnte nicht angelegt werden</translation>
    </message>
    <message>
        <source>its result would replace that of %1</source>
        <translation>ihr Ergebnis würde das von %1 ersetzen</translation>
    </message>
    <message>
        <source>give either -o or --out-dir</source>
        <translation>entweder -o oder --out-dir angeben</translation>
    </message>
    <message>
        <source>--fixed goes with one source</source>
        <translation>--fixed gilt für eine einzelne Quelle</translation>
    </message>
    <message>
        <source>several sources need --out-dir</source>
        <translation>mehrere Quellen brauchen --out-dir</translation>
    </message>
    <message>
        <source>Write the chords of recordings or feature files.</source>
        <translation>Die Akkorde von Aufnahmen oder Merkmalsdateien schreiben.</translation>
    </message>
    <message>
        <source>Write a file for each source here.</source>
        <translation>Hier für jede Quelle eine Datei schreiben.</translation>
    </message>
    <message>
        <source>Keep these labels, and learn the rest of the song from them.</source>
        <translation>Diese Labels behalten und den Rest des Songs daraus lernen.</translation>
    </message>
    <message>
        <source>Pass over sources whose result is in --out-dir already.</source>
        <translation>Quellen überspringen, deren Ergebnis schon in --out-dir liegt.</translation>
    </message>
    <message>
        <source>the paper is ellis or scholz</source>
        <translation>der Artikel ist ellis oder scholz</translation>
    </message>
    <message>
        <source>Run a paper&apos;s experiments, and draw its figure.</source>
        <translation>Die Experimente eines Artikels ausführen und seine Abbildung zeichnen.</translation>
    </message>
    <message>
        <source>The folder for the SVG files. The default is the current one.</source>
        <translation>Der Ordner für die SVG-Dateien. Vorgabe ist der aktuelle.</translation>
    </message>
    <message>
        <source>Compare two label files, or two folders of them.</source>
        <translation>Zwei Labeldateien oder zwei Ordner davon vergleichen.</translation>
    </message>
    <message>
        <source>Print JSON, with scores as fractions from 0 to 1.</source>
        <translation>JSON ausgeben, mit Werten als Anteile von 0 bis 1.</translation>
    </message>
    <message>
        <source>Find a progression, such as &quot;ii V I&quot;, in any key in a folder of songs.</source>
        <translation>Eine Akkordfolge wie &quot;ii V I&quot; in jeder Tonart in einem Ordner suchen.</translation>
    </message>
    <message>
        <source>--with and --without take any of: %1</source>
        <translation>--with und --without erwarten beliebige von: %1</translation>
    </message>
    <message>
        <source>--from goes with the recipe %1</source>
        <translation>--from gehört zum Rezept %1</translation>
    </message>
    <message>
        <source>--max-beats goes with the papers&apos; recipes, not with a network</source>
        <translation>--max-beats gehört zu den Rezepten der Artikel, nicht zu einem Netz</translation>
    </message>
    <message>
        <source>train needs -o MODEL, or --cross-validate</source>
        <translation>train braucht -o MODELL oder --cross-validate</translation>
    </message>
    <message>
        <source>its folder does not exist or cannot be written to</source>
        <translation>ihr Ordner fehlt oder ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>Train a model on labelled songs.</source>
        <translation>Ein Modell an gelabelten Songs trainieren.</translation>
    </message>
    <message>
        <source>One of %1, or language. The default is network.</source>
        <translation>Eines von %1 oder language. Vorgabe ist network.</translation>
    </message>
    <message>
        <source>Fine-tune this network.</source>
        <translation>Dieses Netz nachtrainieren.</translation>
    </message>
    <message>
        <source>The splits to learn from, or all. The default is train.</source>
        <translation>Die Teilmengen zum Lernen oder all. Vorgabe ist train.</translation>
    </message>
    <message>
        <source>Use only the first beats of each song.</source>
        <translation>Nur die ersten Schläge jedes Songs verwenden.</translation>
    </message>
    <message>
        <source>Add any of tuning, whitening, quad, prev, bass and transpositions, joined by commas.</source>
        <translation>Beliebige von tuning, whitening, quad, prev, bass und transpositions hinzufügen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Leave out any of those.</source>
        <translation>Beliebige davon weglassen.</translation>
    </message>
    <message>
        <source>Do not keep the features of recordings for the next run.</source>
        <translation>Die Merkmale der Aufnahmen nicht für den nächsten Lauf aufheben.</translation>
    </message>
    <message>
        <source>The structured SVM&apos;s C.</source>
        <translation>Das C der strukturierten SVM.</translation>
    </message>
    <message>
        <source>How long a network trains.</source>
        <translation>Wie lange ein Netz trainiert.</translation>
    </message>
    <message>
        <source>A network&apos;s peak learning rate.</source>
        <translation>Die höchste Lernrate eines Netzes.</translation>
    </message>
    <message>
        <source>The same seed gives the same model.</source>
        <translation>Derselbe Startwert ergibt dasselbe Modell.</translation>
    </message>
    <message>
        <source>Print each step&apos;s loss on standard error.</source>
        <translation>Den Verlust jedes Schritts auf der Fehlerausgabe zeigen.</translation>
    </message>
    <message>
        <source>Score the recipe over the manifest&apos;s folds instead of saving a model.</source>
        <translation>Das Rezept über die Folds des Manifests bewerten, statt ein Modell zu speichern.</translation>
    </message>
    <message>
        <source>it has no recording or features</source>
        <translation>er hat weder Aufnahme noch Merkmale</translation>
    </message>
    <message>
        <source>its labels seem to belong to another song</source>
        <translation>seine Labels gehören wohl zu einem anderen Song</translation>
    </message>
    <message>
        <source>it has no labels</source>
        <translation>er hat keine Labels</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>it has no estimate named %1.lab</source>
        <translation>er enthält keine Schätzung namens %1.lab</translation>
    </message>
    <message>
        <source>it holds no label files</source>
        <translation>er enthält keine Labeldateien</translation>
    </message>
    <message>
        <source>it is neither a file nor a built-in model (%1)</source>
        <translation>das ist weder eine Datei noch ein eingebautes Modell (%1)</translation>
    </message>
    <message>
        <source>Recognised</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>it is not a folder</source>
        <translation>das ist kein Ordner</translation>
    </message>
    <message>
        <source>it holds beat chroma, and NNLS chroma is needed</source>
        <translation>sie enthält Schlag-Chroma, gebraucht wird NNLS-Chroma</translation>
    </message>
    <message>
        <source>it holds NNLS chroma, and beat chroma is needed</source>
        <translation>sie enthält NNLS-Chroma, gebraucht wird Schlag-Chroma</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it contains no sound that can be decoded</source>
        <translation>sie enthält keinen dekodierbaren Ton</translation>
    </message>
    <message>
        <source>it is not a sound or video file, or it is damaged</source>
        <translation>sie ist keine Ton- oder Videodatei, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>its %1 sound cannot be decoded</source>
        <translation>ihr %1-Ton lässt sich nicht dekodieren</translation>
    </message>
    <message>
        <source>its sample rate, %1 Hz, is not that of a recording</source>
        <translation>ihre Abtastrate, %1 Hz, ist nicht die einer Aufnahme</translation>
    </message>
    <message>
        <source>it is longer than %1 hours, the limit</source>
        <translation>sie ist länger als die Grenze von %1 Stunden</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>No beats: a bar is two seconds</source>
        <translation>Keine Schläge: Ein Takt sind zwei Sekunden</translation>
    </message>
    <message>
        <source>Capo %1</source>
        <translation>Kapo %1</translation>
    </message>
    <message>
        <source>%1, as bars %2–%3</source>
        <translation>%1, wie Takte %2–%3</translation>
    </message>
    <message>
        <source>a progression needs two different chords or more, such as ii V I or Am F C G</source>
        <translation>eine Akkordfolge braucht mindestens zwei verschiedene Akkorde, etwa ii V I oder Am F C G</translation>
    </message>
    <message>
        <source>wrong root</source>
        <translation>falscher Grundton</translation>
    </message>
    <message>
        <source>relative</source>
        <translation>Parallele</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>Quinte</translation>
    </message>
    <message>
        <source>seventh or extension</source>
        <translation>Septime oder Erweiterung</translation>
    </message>
    <message>
        <source>bass</source>
        <translation>Bass</translation>
    </message>
    <message>
        <source>no chord</source>
        <translation>kein Akkord</translation>
    </message>
    <message>
        <source>early boundary</source>
        <translation>Grenze zu früh</translation>
    </message>
    <message>
        <source>late boundary</source>
        <translation>Grenze zu spät</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>it has more than %L1 chords, the limit</source>
        <translation>sie hat mehr als die Grenze von %L1 Akkorden</translation>
    </message>
    <message>
        <source>its time is too large to be in seconds</source>
        <translation>die Zeit ist zu groß, um in Sekunden zu sein</translation>
    </message>
    <message>
        <source>entry %1: %2</source>
        <translation>Eintrag %1: %2</translation>
    </message>
    <message>
        <source>there is no chord after the time</source>
        <translation>nach der Zeit steht kein Akkord</translation>
    </message>
    <message>
        <source>“%1” is not a chord: %2</source>
        <translation>„%1“ ist kein Akkord: %2</translation>
    </message>
    <message>
        <source>it ends at %1 s, before it starts at %2 s</source>
        <translation>sie endet bei %1 s, vor ihrem Beginn bei %2 s</translation>
    </message>
    <message>
        <source>it starts at %1 s, before the chord before it ends at %2 s</source>
        <translation>sie beginnt bei %1 s, bevor der vorige Akkord bei %2 s endet</translation>
    </message>
    <message>
        <source>it holds Roman numerals (%1), not chord names</source>
        <translation>sie enthält Stufen (%1), keine Akkordnamen</translation>
    </message>
    <message>
        <source>it holds labels that are not chords, such as %1</source>
        <translation>sie enthält Labels, die keine Akkorde sind, etwa %1</translation>
    </message>
    <message>
        <source>Further rows that are wrong: %1</source>
        <translation>Weitere fehlerhafte Zeilen: %1</translation>
    </message>
    <message>
        <source>this beat is not later than the one before it</source>
        <translation>dieser Schlag liegt nicht nach dem vorigen</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>it has more cells than the header has columns</source>
        <translation>sie hat mehr Zellen als die Kopfzeile Spalten</translation>
    </message>
    <message>
        <source>“%1” in the column %2 is not a number of cents</source>
        <translation>„%1“ in der Spalte %2 ist keine Centzahl</translation>
    </message>
    <message>
        <source>it has no header row that names columns such as id, source and labels</source>
        <translation>sie hat keine Kopfzeile mit Spalten wie id, source und labels</translation>
    </message>
    <message>
        <source>it has no lane called “%1”</source>
        <translation>sie hat keine Spur namens „%1“</translation>
    </message>
    <message>
        <source>no song is in the split “%1”</source>
        <translation>kein Song gehört zur Teilmenge „%1“</translation>
    </message>
    <message>
        <source>its first column must hold rising beat times in seconds</source>
        <translation>ihre erste Spalte muss steigende Schlagzeiten in Sekunden enthalten</translation>
    </message>
    <message>
        <source>a row of bothchroma must hold a time and 24 values</source>
        <translation>eine bothchroma-Zeile muss eine Zeit und 24 Werte enthalten</translation>
    </message>
    <message>
        <source>frames must be 2048 samples apart at 44,100 Hz</source>
        <translation>Frames müssen bei 44.100 Hz 2048 Samples auseinanderliegen</translation>
    </message>
    <message>
        <source>it holds no frames</source>
        <translation>sie enthält keine Frames</translation>
    </message>
    <message>
        <source>it holds values that are negative or not numbers, so it is not chroma</source>
        <translation>sie enthält negative oder ungültige Werte und ist daher kein Chroma</translation>
    </message>
    <message>
        <source>it has %1 columns; NNLS chroma has 24, and beat chroma 13 or 25</source>
        <translation>sie hat %1 Spalten; NNLS-Chroma hat 24, Schlag-Chroma 13 oder 25</translation>
    </message>
    <message>
        <source>it holds no labels</source>
        <translation>sie enthält keine Labels</translation>
    </message>
    <message>
        <source>a row must hold a start, an end and a chord</source>
        <translation>eine Zeile muss Beginn, Ende und Akkord enthalten</translation>
    </message>
    <message>
        <source>it is not text, so it holds no labels</source>
        <translation>sie ist kein Text und enthält daher keine Labels</translation>
    </message>
    <message>
        <source>it is a ChordPro song sheet, whose chords have no times</source>
        <translation>sie ist ein ChordPro-Liedblatt, dessen Akkorde keine Zeiten haben</translation>
    </message>
    <message>
        <source>its times are frames at a rate that it does not state; export it in seconds</source>
        <translation>ihre Zeiten sind Frames mit ungenannter Rate; bitte in Sekunden exportieren</translation>
    </message>
    <message>
        <source>Harte labels</source>
        <translation>Harte-Labels</translation>
    </message>
    <message>
        <source>JAMS, with beats, key and sections</source>
        <translation>JAMS, mit Schlägen, Tonart und Abschnitten</translation>
    </message>
    <message>
        <source>Sonic Visualiser layer</source>
        <translation>Sonic-Visualiser-Ebene</translation>
    </message>
    <message>
        <source>Sonic Visualiser regions as CSV</source>
        <translation>Sonic-Visualiser-Regionen als CSV</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Audacity-Textmarken</translation>
    </message>
    <message>
        <source>Beat list</source>
        <translation>Schlagliste</translation>
    </message>
    <message>
        <source>there are no beats to write</source>
        <translation>es gibt keine Schläge zu schreiben</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>Schläge</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Tonarten</translation>
    </message>
    <message>
        <source>sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>it holds no chords, only %1</source>
        <translation>sie enthält keine Akkorde, nur %1</translation>
    </message>
    <message>
        <source>no line starts with a time such as [01:23.45], so these lyrics cannot be placed</source>
        <translation>keine Zeile beginnt mit einer Zeit wie [01:23.45], daher lässt sich der Text nicht zuordnen</translation>
    </message>
    <message>
        <source>it is not a Chordline model</source>
        <translation>sie ist kein Chordline-Modell</translation>
    </message>
    <message>
        <source>it was made by a newer version of Chordline</source>
        <translation>sie stammt von einer neueren Chordline-Version</translation>
    </message>
    <message>
        <source>the model is damaged</source>
        <translation>das Modell ist beschädigt</translation>
    </message>
    <message>
        <source>it is not a NumPy array</source>
        <translation>sie ist kein NumPy-Array</translation>
    </message>
    <message>
        <source>features must be a two-dimensional array of little-endian floats</source>
        <translation>Merkmale müssen ein zweidimensionales Array aus Little-Endian-Gleitkommazahlen sein</translation>
    </message>
    <message>
        <source>it is cut short: its header promises %1 rows</source>
        <translation>sie ist abgeschnitten: Ihr Kopf verspricht %1 Zeilen</translation>
    </message>
    <message>
        <source>“%1” is missing or wrong</source>
        <translation>„%1“ fehlt oder ist falsch</translation>
    </message>
    <message>
        <source>it is not a Chordline project</source>
        <translation>sie ist kein Chordline-Projekt</translation>
    </message>
    <message>
        <source>the project is damaged: %1</source>
        <translation>das Projekt ist beschädigt: %1</translation>
    </message>
    <message>
        <source>what was read back differs from what was saved</source>
        <translation>das Zurückgelesene weicht vom Gespeicherten ab</translation>
    </message>
    <message>
        <source>it does not start with a time after that of the line before</source>
        <translation>sie beginnt nicht mit einer Zeit nach der der vorigen Zeile</translation>
    </message>
    <message>
        <source>this point has no frame, or its layer no sample rate</source>
        <translation>dieser Punkt hat keinen Frame oder seine Ebene keine Abtastrate</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>das XML ist beschädigt: %1</translation>
    </message>
    <message>
        <source>“%1” does not start with a time</source>
        <translation>„%1“ beginnt nicht mit einer Zeit</translation>
    </message>
    <message>
        <source>no row starts with a time, so this is not a list of labels</source>
        <translation>keine Zeile beginnt mit einer Zeit, dies ist also keine Labelliste</translation>
    </message>
    <message>
        <source>“%1” is not a degree; degrees run from 1 to 13, after any b or #</source>
        <translation>„%1“ ist keine Stufe; Stufen reichen von 1 bis 13, nach etwaigem b oder #</translation>
    </message>
    <message>
        <source>a quality such as maj or min7 must follow the colon</source>
        <translation>auf den Doppelpunkt muss ein Typ wie maj oder min7 folgen</translation>
    </message>
    <message>
        <source>“%1” is not a Harte quality</source>
        <translation>„%1“ ist kein Harte-Akkordtyp</translation>
    </message>
    <message>
        <source>the list of degrees must end with a closing bracket</source>
        <translation>die Liste der Stufen muss mit einer Klammer enden</translation>
    </message>
    <message>
        <source>“%1” is not a root; a root is a letter from A to G, then any b or #</source>
        <translation>„%1“ ist kein Grundton; ein Grundton ist ein Buchstabe von A bis G, dann b oder #</translation>
    </message>
    <message>
        <source>“2” can mean sus2 or add9; type one of those</source>
        <translation>„2“ kann sus2 oder add9 heißen; bitte eines davon eingeben</translation>
    </message>
    <message>
        <source>“alt” names no fixed notes; say which, as in 7b9 or 7#5</source>
        <translation>„alt“ nennt keine festen Töne; bitte angeben, etwa 7b9 oder 7#5</translation>
    </message>
    <message>
        <source>a degree such as 9 must follow</source>
        <translation>eine Stufe wie 9 muss folgen</translation>
    </message>
    <message>
        <source>“%1” is not part of a chord name</source>
        <translation>„%1“ gehört nicht zu einem Akkordnamen</translation>
    </message>
    <message>
        <source>after the slash comes a bass note or a degree, not “%1”</source>
        <translation>nach dem Schrägstrich steht ein Basston oder eine Stufe, nicht „%1“</translation>
    </message>
    <message>
        <source>%1 minor</source>
        <translation>%1-Moll</translation>
    </message>
    <message>
        <source>%1 major</source>
        <translation>%1-Dur</translation>
    </message>
    <message>
        <source>a chord starts with a note name, N for no chord or X for unknown</source>
        <translation>ein Akkord beginnt mit einem Tonnamen, N für keinen Akkord oder X für unbekannt</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>Gitarre</translation>
    </message>
    <message>
        <source>Ukulele</source>
        <translation>Ukulele</translation>
    </message>
    <message>
        <source>Piano</source>
        <translation>Klavier</translation>
    </message>
    <message>
        <source>Guitar, drop D</source>
        <translation>Gitarre, Drop D</translation>
    </message>
    <message>
        <source>Guitar, DADGAD</source>
        <translation>Gitarre, DADGAD</translation>
    </message>
    <message>
        <source>Guitar, open G</source>
        <translation>Gitarre, Open G</translation>
    </message>
    <message>
        <source>Guitar, open D</source>
        <translation>Gitarre, Open D</translation>
    </message>
    <message>
        <source>Baritone ukulele</source>
        <translation>Bariton-Ukulele</translation>
    </message>
    <message>
        <source>this is not a model of chord sequences</source>
        <translation>dies ist kein Modell der Akkordfolgen</translation>
    </message>
    <message>
        <source>cross-validation needs songs with chords in at least three albums or folds</source>
        <translation>Kreuzvalidierung braucht Songs mit Akkorden in mindestens drei Alben oder Folds</translation>
    </message>
    <message>
        <source>“%1” is not a kind of network block</source>
        <translation>„%1“ ist keine Art von Netzblock</translation>
    </message>
    <message>
        <source>a network cannot have %1 channels</source>
        <translation>ein Netz kann nicht %1 Kanäle haben</translation>
    </message>
    <message>
        <source>the model&apos;s weights do not fit its settings</source>
        <translation>die Gewichte des Modells passen nicht zu seinen Einstellungen</translation>
    </message>
    <message>
        <source>these features have no 100 Hz band, which this model needs</source>
        <translation>diesen Merkmalen fehlt das 100-Hz-Band, das dieses Modell braucht</translation>
    </message>
    <message>
        <source>a model of the kind “%1” does not recognise chords</source>
        <translation>ein Modell der Art „%1“ erkennt keine Akkorde</translation>
    </message>
    <message>
        <source>Overall, %</source>
        <translation>Gesamt, %</translation>
    </message>
    <message>
        <source>% of each reference</source>
        <translation>% jeder Referenz</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Songs, %</source>
        <translation>Songs, %</translation>
    </message>
    <message>
        <source>%1 less %2: %3 points of %4 (95% interval %5 to %6)</source>
        <translation>%1 minus %2: %3 Punkte %4 (95-%-Intervall %5 bis %6)</translation>
    </message>
    <message>
        <source>Kinds of error</source>
        <translation>Fehlerarten</translation>
    </message>
    <message>
        <source>% of the time</source>
        <translation>% der Zeit</translation>
    </message>
    <message>
        <source>By quality</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>By root interval</source>
        <translation>Nach Grundtonabstand</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>root only</source>
        <translation>nur Grundton</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>Seconds after the reference&apos;s change</source>
        <translation>Sekunden nach dem Wechsel der Referenz</translation>
    </message>
    <message>
        <source>Changes of chord</source>
        <translation>Akkordwechsel</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Jelinek-Mercer</source>
        <translation>Jelinek-Mercer</translation>
    </message>
    <message>
        <source>Kneser-Ney</source>
        <translation>Kneser-Ney</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Smoothing (a missing bar is infinite)</source>
        <translation>Glättung (ein fehlender Balken ist unendlich)</translation>
    </message>
    <message>
        <source>Bits a chord</source>
        <translation>Bit je Akkord</translation>
    </message>
    <message>
        <source>train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>test, seen</source>
        <translation>Test, gesehen</translation>
    </message>
    <message>
        <source>test, unseen</source>
        <translation>Test, ungesehen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>you do not have permission to read it</source>
        <translation>Sie dürfen sie nicht lesen</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB, the limit for this kind of file</source>
        <translation>sie ist größer als %1 MiB, die Grenze für diese Dateiart</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>it could not be written (%1)</source>
        <translation>sie konnte nicht geschrieben werden (%1)</translation>
    </message>
    <message>
        <source>a part of Chordline could not be loaded (%1)</source>
        <translation>ein Teil von Chordline konnte nicht geladen werden (%1)</translation>
    </message>
    <message>
        <source>cross-validation needs a fold column with at least two values</source>
        <translation>Kreuzvalidierung braucht eine Spalte fold mit mindestens zwei Werten</translation>
    </message>
    <message>
        <source>this checkpoint is from a training with other songs or settings; remove it to start afresh</source>
        <translation>dieser Zwischenstand stammt von einem Training mit anderen Songs oder Einstellungen; für einen Neuanfang bitte löschen</translation>
    </message>
    <message>
        <source>only a network can be fine-tuned; train the papers&apos; models afresh</source>
        <translation>nur ein Netz lässt sich nachtrainieren; die Modelle der Artikel bitte neu trainieren</translation>
    </message>
    <message>
        <source>%1 songs are too few: training needs at least %2, so that one can be held out</source>
        <translation>%1 Songs sind zu wenige: Das Training braucht mindestens %2, damit einer zurückgehalten werden kann</translation>
    </message>
    <message>
        <source>it is too short to learn from</source>
        <translation>sie ist zu kurz zum Lernen</translation>
    </message>
    <message>
        <source>beats are learned from recordings, not from features</source>
        <translation>Schläge werden aus Aufnahmen gelernt, nicht aus Merkmalen</translation>
    </message>
    <message>
        <source>none of its chords is checked or known</source>
        <translation>keiner ihrer Akkorde ist geprüft oder bekannt</translation>
    </message>
    <message>
        <source>no beat of these songs has a label to learn from</source>
        <translation>kein Schlag dieser Songs hat ein Label zum Lernen</translation>
    </message>
    <message>
        <source>it has no songs to learn from</source>
        <translation>es hat keine Songs zum Lernen</translation>
    </message>
    <message>
        <source>The song&apos;s chords on the circle of fifths</source>
        <translation>Die Akkorde des Songs im Quintenzirkel</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Recurring progressions</source>
        <translation>Wiederkehrende Folgen</translation>
    </message>
    <message>
        <source>From outside the key</source>
        <translation>Tonartfremd</translation>
    </message>
    <message>
        <source>Changes of key</source>
        <translation>Tonartwechsel</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>Anteil an der Zeit</translation>
    </message>
    <message>
        <source>Harmony</source>
        <translation>Harmonik</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Strength of the partials</source>
        <translation>Stärke der Teiltöne</translation>
    </message>
    <message>
        <source>Cents from the notes of A = 440 Hz</source>
        <translation>Cent Abstand zu den Tönen von A = 440 Hz</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>Stimmung</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Rename Lane</source>
        <translation>Spur umbenennen</translation>
    </message>
    <message>
        <source>Rename lane</source>
        <translation>Spur umbenennen</translation>
    </message>
    <message>
        <source>Section from %1</source>
        <translation>Abschnitt ab %1</translation>
    </message>
    <message>
        <source>Name section</source>
        <translation>Abschnitt benennen</translation>
    </message>
    <message>
        <source>The whole song</source>
        <translation>Den ganzen Song</translation>
    </message>
    <message>
        <source>From %1 until the next change</source>
        <translation>Ab %1 bis zum nächsten Wechsel</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Tonart</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Für</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tonart</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Tonart festlegen</translation>
    </message>
    <message>
        <source>&amp;Estimate it from the recording</source>
        <translation>Aus der Aufnahme &amp;schätzen</translation>
    </message>
    <message>
        <source> cents</source>
        <translation> Cent</translation>
    </message>
    <message>
        <source>A = %L1 Hz</source>
        <translation>A = %L1 Hz</translation>
    </message>
    <message>
        <source>&amp;Tuning</source>
        <translation>S&amp;timmung</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Stimmung</translation>
    </message>
    <message>
        <source>Set tuning</source>
        <translation>Stimmung festlegen</translation>
    </message>
    <message>
        <source>Major and minor triads</source>
        <translation>Dur- und Molldreiklänge</translation>
    </message>
    <message>
        <source>Triads and sevenths</source>
        <translation>Dreiklänge und Septakkorde</translation>
    </message>
    <message>
        <source>Any chord</source>
        <translation>Jeder Akkord</translation>
    </message>
    <message>
        <source>&amp;Annotator</source>
        <translation>&amp;Bearbeitet von</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Vocabulary</source>
        <translation>&amp;Vokabular</translation>
    </message>
    <message>
        <source>The recogniser keeps to it, and other labels are flagged.</source>
        <translation>Die Erkennung hält sich daran; andere Labels werden markiert.</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Tune to %1 Cents</source>
        <translation>Auf %1 Cent stimmen</translation>
    </message>
    <message>
        <source>This recording lies %1 cents from A = 440 Hz, between two keys, so every chord may be a semitone out.</source>
        <translation>Diese Aufnahme liegt %1 Cent neben A = 440 Hz, zwischen zwei Tonarten; jeder Akkord kann daher einen Halbton danebenliegen.</translation>
    </message>
    <message>
        <source>The labels of “%1” seem to belong to another song.</source>
        <translation>Die Labels von „%1“ gehören wohl zu einem anderen Song.</translation>
    </message>
    <message>
        <source>Align labels</source>
        <translation>Labels ausrichten</translation>
    </message>
    <message>
        <source>Correct the Labels</source>
        <translation>Labels korrigieren</translation>
    </message>
    <message>
        <source>moved by %L1 s</source>
        <translation>um %L1 s verschoben</translation>
    </message>
    <message>
        <source>stretched by %L1%</source>
        <translation>um %L1 % gedehnt</translation>
    </message>
    <message>
        <source>transposed by %1</source>
        <translation>um %1 transponiert</translation>
    </message>
    <message>
        <source>“%1” fits this recording better %2.</source>
        <translation>„%1“ passt %2 besser zu dieser Aufnahme.</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Leadsheet exportieren</translation>
    </message>
    <message>
        <source>&amp;Left-Handed</source>
        <translation>&amp;Linkshändig</translation>
    </message>
    <message>
        <source>Chord Symbols (Em7)</source>
        <translation>Akkordsymbole (Em7)</translation>
    </message>
    <message>
        <source>Harte Labels (E:min7)</source>
        <translation>Harte-Labels (E:min7)</translation>
    </message>
    <message>
        <source>Roman Numerals (vi7)</source>
        <translation>Stufen (vi7)</translation>
    </message>
    <message>
        <source>Nashville Numbers (6m7)</source>
        <translation>Nashville-Zahlen (6m7)</translation>
    </message>
    <message>
        <source>Full Chords</source>
        <translation>Volle Akkorde</translation>
    </message>
    <message>
        <source>Simplify to Sevenths</source>
        <translation>Zu Septakkorden vereinfachen</translation>
    </message>
    <message>
        <source>Simplify to Triads</source>
        <translation>Zu Dreiklängen vereinfachen</translation>
    </message>
    <message>
        <source>The Chart and the Sound</source>
        <translation>Leadsheet und Ton</translation>
    </message>
    <message>
        <source>Only the Chart</source>
        <translation>Nur das Leadsheet</translation>
    </message>
    <message>
        <source>Only the Sound</source>
        <translation>Nur der Ton</translation>
    </message>
    <message>
        <source>&amp;Instrument</source>
        <translation>&amp;Instrument</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Namen</translation>
    </message>
    <message>
        <source>&amp;Fold Identical Repeats</source>
        <translation>Gleiche &amp;Wiederholungen einklappen</translation>
    </message>
    <message>
        <source>Transpose &amp;Up</source>
        <translation>&amp;Höher transponieren</translation>
    </message>
    <message>
        <source>Transpose &amp;Down</source>
        <translation>&amp;Tiefer transponieren</translation>
    </message>
    <message>
        <source>&amp;What Is Transposed</source>
        <translation>Wa&amp;s transponiert wird</translation>
    </message>
    <message>
        <source>Capo a Fret Higher</source>
        <translation>Kapo einen Bund höher</translation>
    </message>
    <message>
        <source>Capo a Fret Lower</source>
        <translation>Kapo einen Bund tiefer</translation>
    </message>
    <message>
        <source>Capo for the &amp;Easiest Shapes</source>
        <translation>Kapo für die l&amp;eichtesten Griffe</translation>
    </message>
    <message>
        <source>&amp;Loop This Section</source>
        <translation>Diesen Abschnitt wiederho&amp;len</translation>
    </message>
    <message>
        <source>Count In a &amp;Bar</source>
        <translation>Einen Takt ein&amp;zählen</translation>
    </message>
    <message>
        <source>Play at &amp;A = 440 Hz</source>
        <translation>Mit &amp;A = 440 Hz abspielen</translation>
    </message>
    <message>
        <source>&amp;Correct This Chord</source>
        <translation>Diesen Akkord &amp;korrigieren</translation>
    </message>
    <message>
        <source>Write a Cue Above This Bar…</source>
        <translation>Hinweis über diesen Takt schreiben…</translation>
    </message>
    <message>
        <source>Find a Pro&amp;gression in a Folder…</source>
        <translation>Akkordfol&amp;ge in einem Ordner suchen…</translation>
    </message>
    <message>
        <source>E&amp;xport Chart…</source>
        <translation>Leadsheet e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Print Chart…</source>
        <translation>Leadsheet &amp;drucken…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Start a Beat Earlier</source>
        <translation>Einen Schlag früher beginnen</translation>
    </message>
    <message>
        <source>Start a Beat Later</source>
        <translation>Einen Schlag später beginnen</translation>
    </message>
    <message>
        <source>Start 10 ms Earlier</source>
        <translation>10 ms früher beginnen</translation>
    </message>
    <message>
        <source>Start 10 ms Later</source>
        <translation>10 ms später beginnen</translation>
    </message>
    <message>
        <source>End a Beat Earlier</source>
        <translation>Einen Schlag früher enden</translation>
    </message>
    <message>
        <source>End a Beat Later</source>
        <translation>Einen Schlag später enden</translation>
    </message>
    <message>
        <source>End 10 ms Earlier</source>
        <translation>10 ms früher enden</translation>
    </message>
    <message>
        <source>End 10 ms Later</source>
        <translation>10 ms später enden</translation>
    </message>
    <message>
        <source>Take Alternative %1</source>
        <translation>Alternative %1 übernehmen</translation>
    </message>
    <message>
        <source>Hear Alternative %1</source>
        <translation>Alternative %1 anhören</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Remove the &amp;Label</source>
        <translation>&amp;Label entfernen</translation>
    </message>
    <message>
        <source>&amp;Split at the Playhead</source>
        <translation>An der Abspielposition &amp;teilen</translation>
    </message>
    <message>
        <source>&amp;Join with the Previous Chord</source>
        <translation>Mit dem vorigen Akkord &amp;verbinden</translation>
    </message>
    <message>
        <source>&amp;Quantise to the Grid</source>
        <translation>Am Raster &amp;quantisieren</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>Ver&amp;schieben</translation>
    </message>
    <message>
        <source>Snap to &amp;Beats, Half Beats or Nothing</source>
        <translation>An Schlägen, &amp;halben Schlägen oder gar nicht einrasten</translation>
    </message>
    <message>
        <source>Transpose the Selection Up</source>
        <translation>Auswahl höher transponieren</translation>
    </message>
    <message>
        <source>Transpose the Selection Down</source>
        <translation>Auswahl tiefer transponieren</translation>
    </message>
    <message>
        <source>&amp;Find and Replace a Chord…</source>
        <translation>Akkord s&amp;uchen und ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Edit the Label</source>
        <translation>Label &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Pick a Chord…</source>
        <translation>Akkord aus&amp;wählen…</translation>
    </message>
    <message>
        <source>&amp;Alternatives</source>
        <translation>&amp;Alternativen</translation>
    </message>
    <message>
        <source>Write a &amp;Note</source>
        <translation>&amp;Notiz schreiben</translation>
    </message>
    <message>
        <source>&amp;Confirm and Move On</source>
        <translation>Be&amp;stätigen und weiter</translation>
    </message>
    <message>
        <source>Mark as &amp;Unchecked</source>
        <translation>Als &amp;ungeprüft markieren</translation>
    </message>
    <message>
        <source>Go to the Most &amp;Doubtful Chord</source>
        <translation>Zum &amp;zweifelhaftesten Akkord</translation>
    </message>
    <message>
        <source>Go to the Next Unchecked Chord</source>
        <translation>Zum nächsten ungeprüften Akkord</translation>
    </message>
    <message>
        <source>Go to the Next &amp;Surprising Chord</source>
        <translation>Zum nächsten übe&amp;rraschenden Akkord</translation>
    </message>
    <message>
        <source>Apply to &amp;Repeats…</source>
        <translation>Auf Wieder&amp;holungen anwenden…</translation>
    </message>
    <message>
        <source>&amp;Learn from Corrections</source>
        <translation>Aus Korrekturen &amp;lernen</translation>
    </message>
    <message>
        <source>Re&amp;view What That Changed</source>
        <translation>Änderungen &amp;durchsehen</translation>
    </message>
    <message>
        <source>Keep &amp;Only the One Fix</source>
        <translation>Nur die &amp;eine Korrektur behalten</translation>
    </message>
    <message>
        <source>&amp;Next Chord</source>
        <translation>&amp;Nächster Akkord</translation>
    </message>
    <message>
        <source>&amp;Previous Chord</source>
        <translation>&amp;Voriger Akkord</translation>
    </message>
    <message>
        <source>Next Beat</source>
        <translation>Nächster Schlag</translation>
    </message>
    <message>
        <source>Previous Beat</source>
        <translation>Voriger Schlag</translation>
    </message>
    <message>
        <source>Next Bar</source>
        <translation>Nächster Takt</translation>
    </message>
    <message>
        <source>Previous Bar</source>
        <translation>Voriger Takt</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Anfang</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>&amp;Ende</translation>
    </message>
    <message>
        <source>Lane Above</source>
        <translation>Spur darüber</translation>
    </message>
    <message>
        <source>Lane Below</source>
        <translation>Spur darunter</translation>
    </message>
    <message>
        <source>Select to the Next Beat</source>
        <translation>Bis zum nächsten Schlag auswählen</translation>
    </message>
    <message>
        <source>Select to the Previous Beat</source>
        <translation>Bis zum vorigen Schlag auswählen</translation>
    </message>
    <message>
        <source>Select to the Next Chord</source>
        <translation>Bis zum nächsten Akkord auswählen</translation>
    </message>
    <message>
        <source>Select to the Previous Chord</source>
        <translation>Bis zum vorigen Akkord auswählen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
        <source>&amp;Clear the Selection</source>
        <translation>Auswahl auf&amp;heben</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>A consensus needs two lanes that people made or checked.</source>
        <translation>Ein Konsens braucht zwei Spuren, die Menschen erstellt oder geprüft haben.</translation>
    </message>
    <message>
        <source>Add consensus</source>
        <translation>Konsens hinzufügen</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Konsens</translation>
    </message>
    <message>
        <source>Use This Lane as the &amp;Reference</source>
        <translation>Diese Spur als &amp;Referenz verwenden</translation>
    </message>
    <message>
        <source>Add a &amp;Consensus Lane</source>
        <translation>&amp;Konsensspur hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation>&amp;Nächster Unterschied</translation>
    </message>
    <message>
        <source>&amp;Previous Difference</source>
        <translation>&amp;Voriger Unterschied</translation>
    </message>
    <message>
        <source>Next Difference by Cos&amp;t</source>
        <translation>Nächster Unterschied nach Kos&amp;ten</translation>
    </message>
    <message>
        <source>Hear the Reference&apos;s Chord</source>
        <translation>Akkord der Referenz anhören</translation>
    </message>
    <message>
        <source>Hear the Other Chord</source>
        <translation>Den anderen Akkord anhören</translation>
    </message>
    <message>
        <source>&amp;Scores and Evidence</source>
        <translation>&amp;Werte und Belege</translation>
    </message>
    <message>
        <source>Open &amp;Folders…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Open a Manifest…</source>
        <translation>Mani&amp;fest öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save Manifest…</source>
        <translation>Manifest &amp;speichern…</translation>
    </message>
    <message>
        <source>Score &amp;With</source>
        <translation>&amp;Bewerten mit</translation>
    </message>
    <message>
        <source>&amp;Compare With</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>&amp;Ergebnisse exportieren…</translation>
    </message>
    <message>
        <source>&amp;Align All Labels…</source>
        <translation>&amp;Alle Labels ausrichten…</translation>
    </message>
    <message>
        <source>Save and Open the &amp;Next Unfinished Song</source>
        <translation>Speichern und &amp;nächsten unfertigen Song öffnen</translation>
    </message>
    <message>
        <source>&amp;Train a Model…</source>
        <translation>Modell &amp;trainieren…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modelle…</translation>
    </message>
    <message>
        <source>Add lane</source>
        <translation>Spur hinzufügen</translation>
    </message>
    <message>
        <source>My labels</source>
        <translation>Meine Labels</translation>
    </message>
    <message>
        <source>Move lane</source>
        <translation>Spur verschieben</translation>
    </message>
    <message>
        <source>Show or hide lane</source>
        <translation>Spur ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Blind mode</source>
        <translation>Blindmodus</translation>
    </message>
    <message>
        <source>Tap beats</source>
        <translation>Schläge klopfen</translation>
    </message>
    <message>
        <source>Hide lane</source>
        <translation>Spur ausblenden</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>Spur entfernen</translation>
    </message>
    <message>
        <source>New &amp;Empty Lane</source>
        <translation>Neue &amp;leere Spur</translation>
    </message>
    <message>
        <source>New Lane from the Re&amp;cogniser</source>
        <translation>Neue Spur aus der Er&amp;kennung</translation>
    </message>
    <message>
        <source>&amp;Duplicate This Lane</source>
        <translation>Diese Spur &amp;duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach u&amp;nten</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ausblenden</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Einblenden</translation>
    </message>
    <message>
        <source>&amp;Remove This Lane</source>
        <translation>Diese Spur ent&amp;fernen</translation>
    </message>
    <message>
        <source>&amp;Add a Beat at the Playhead</source>
        <translation>Schlag an der &amp;Abspielposition einfügen</translation>
    </message>
    <message>
        <source>Restore beats</source>
        <translation>Schläge wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Halve the Tempo</source>
        <translation>Tempo &amp;halbieren</translation>
    </message>
    <message>
        <source>&amp;Double the Tempo</source>
        <translation>Tempo ver&amp;doppeln</translation>
    </message>
    <message>
        <source>&amp;Move the Bar Lines a Beat Later</source>
        <translation>Taktstriche einen Schlag &amp;später</translation>
    </message>
    <message>
        <source>M&amp;etre</source>
        <translation>&amp;Taktart</translation>
    </message>
    <message>
        <source>&amp;Tap a Beat</source>
        <translation>Schlag &amp;klopfen</translation>
    </message>
    <message>
        <source>Start a &amp;Bar Here</source>
        <translation>Hier einen Takt &amp;beginnen</translation>
    </message>
    <message>
        <source>&amp;Remove the Nearest Beat</source>
        <translation>Nächstgelegenen Schlag ent&amp;fernen</translation>
    </message>
    <message>
        <source>Move the Nearest Beat 10 ms Earlier</source>
        <translation>Nächstgelegenen Schlag 10 ms früher</translation>
    </message>
    <message>
        <source>Move the Nearest Beat 10 ms Later</source>
        <translation>Nächstgelegenen Schlag 10 ms später</translation>
    </message>
    <message>
        <source>Re&amp;store the Beats That Were Heard</source>
        <translation>Erkannte Schläge &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Remove section</source>
        <translation>Abschnitt entfernen</translation>
    </message>
    <message>
        <source>&amp;Analyse Again</source>
        <translation>Erneut &amp;analysieren</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>Erneut analysieren</translation>
    </message>
    <message>
        <source>&amp;Blind Mode</source>
        <translation>&amp;Blindmodus</translation>
    </message>
    <message>
        <source>&amp;Key…</source>
        <translation>&amp;Tonart…</translation>
    </message>
    <message>
        <source>&amp;Tuning…</source>
        <translation>St&amp;immung…</translation>
    </message>
    <message>
        <source>A&amp;lign Labels…</source>
        <translation>&amp;Labels ausrichten…</translation>
    </message>
    <message>
        <source>Start or Rename a &amp;Section Here…</source>
        <translation>Hier einen Ab&amp;schnitt beginnen oder umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Remove This Section</source>
        <translation>Diesen Abschnitt &amp;entfernen</translation>
    </message>
    <message>
        <source>Annotator, &amp;Model and Vocabulary…</source>
        <translation>Person, &amp;Modell und Vokabular…</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>The language changes at the next start. The translations are machine-made.</source>
        <translation>Die Sprache wechselt beim nächsten Start. Die Übersetzungen sind maschinell erstellt.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Open the &amp;Demo Song</source>
        <translation>&amp;Demosong öffnen</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Locate Recording…</source>
        <translation>&amp;Aufnahme suchen…</translation>
    </message>
    <message>
        <source>&amp;Import Labels or Lyrics…</source>
        <translation>Labels oder Liedtext &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export This Lane…</source>
        <translation>Diese Spur &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export All La&amp;nes…</source>
        <translation>Alle S&amp;puren exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close Song</source>
        <translation>Song s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Leadsheet</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Selection</source>
        <translation>Auf die Au&amp;swahl zoomen</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Whole Song</source>
        <translation>Auf den gan&amp;zen Song zoomen</translation>
    </message>
    <message>
        <source>Lane as a &amp;Table</source>
        <translation>Spur als &amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;Chroma</source>
        <translation>&amp;Chroma</translation>
    </message>
    <message>
        <source>&amp;Pitch Spectrogram</source>
        <translation>Tonhöhens&amp;pektrogramm</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>Chord Na&amp;mes</source>
        <translation>Akkordna&amp;men</translation>
    </message>
    <message>
        <source>&amp;Everyday (Em7/G)</source>
        <translation>&amp;Gebräuchlich (Em7/G)</translation>
    </message>
    <message>
        <source>&amp;Harte (E:min7/b3)</source>
        <translation>&amp;Harte (E:min7/b3)</translation>
    </message>
    <message>
        <source>E&amp;nglish Notes (B♭, B)</source>
        <translation>&amp;Englische Tonnamen (B♭, B)</translation>
    </message>
    <message>
        <source>&amp;German Notes (B, H)</source>
        <translation>Deu&amp;tsche Tonnamen (B, H)</translation>
    </message>
    <message>
        <source>&amp;Do Re Mi</source>
        <translation>&amp;Do Re Mi</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aussehen</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Wiedergabe oder Pause</translation>
    </message>
    <message>
        <source>Play This &amp;Chord</source>
        <translation>Diesen &amp;Akkord abspielen</translation>
    </message>
    <message>
        <source>&amp;Loop the Selection</source>
        <translation>Auswahl wiederho&amp;len</translation>
    </message>
    <message>
        <source>&amp;Hear the Chords</source>
        <translation>Akkorde &amp;hören</translation>
    </message>
    <message>
        <source>Hear a Clic&amp;k</source>
        <translation>&amp;Klick hören</translation>
    </message>
    <message>
        <source>Le&amp;vels…</source>
        <translation>&amp;Pegel…</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>La&amp;ngsamer</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>&amp;Normal Speed</source>
        <translation>N&amp;ormales Tempo</translation>
    </message>
    <message>
        <source>About Chordline</source>
        <translation>Über Chordline</translation>
    </message>
    <message>
        <source>Chordline %1

Free software under the GNU General Public License, version 3 or later.

It builds on the work of Ellis and Weller, Mauch and Dixon, and Harte, and its models learned from the McGill Billboard, Isophonics and POP909 data.</source>
        <translation>Chordline %1

Freie Software unter der GNU General Public License, Version 3 oder später.

Es baut auf den Arbeiten von Ellis und Weller, Mauch und Dixon sowie Harte auf; seine Modelle haben aus den Daten von McGill Billboard, Isophonics und POP909 gelernt. Diese Übersetzung ist maschinell erstellt.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;About Chordline</source>
        <translation>Über &amp;Chordline</translation>
    </message>
    <message>
        <source>typed, checked</source>
        <translation>eingegeben, geprüft</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>eingegeben</translation>
    </message>
    <message>
        <source>imported, checked</source>
        <translation>importiert, geprüft</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>recognised, checked</source>
        <translation>erkannt, geprüft</translation>
    </message>
    <message>
        <source>recognised, not checked</source>
        <translation>erkannt, ungeprüft</translation>
    </message>
    <message>
        <source>180 Beatles songs</source>
        <translation>180 Beatles-Songs</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Billboard songs and rendered music</source>
        <translation>Billboard-Songs und synthetisierte Musik</translation>
    </message>
    <message>
        <source>ew3: Ellis and Weller&apos;s SVM, in all keys</source>
        <translation>ew3: die SVM von Ellis und Weller, in allen Tonarten</translation>
    </message>
    <message>
        <source>ew4: their SVM, without transposed copies</source>
        <translation>ew4: ihre SVM, ohne transponierte Kopien</translation>
    </message>
    <message>
        <source>hmm: their Gaussian baseline</source>
        <translation>hmm: ihr gaußsches Vergleichsmodell</translation>
    </message>
    <message>
        <source>Chord sequences</source>
        <translation>Akkordfolgen</translation>
    </message>
    <message>
        <source>Billboard songs</source>
        <translation>Billboard-Songs</translation>
    </message>
    <message>
        <source>Change model</source>
        <translation>Modell wechseln</translation>
    </message>
    <message>
        <source>a cell starts with a quotation mark that is never closed</source>
        <translation>eine Zelle beginnt mit einem Anführungszeichen, das nie geschlossen wird</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>Labels exportieren</translation>
    </message>
    <message>
        <source>%1 of these %2 chords are the recogniser&apos;s, and nobody has checked them.</source>
        <translation>%1 dieser %2 Akkorde stammen von der Erkennung, und niemand hat sie geprüft.</translation>
    </message>
    <message>
        <source>For ground truth, write those as X (unknown), which scoring leaves out.</source>
        <translation>Für Referenzdaten schreiben Sie diese als X (unbekannt), was die Bewertung auslässt.</translation>
    </message>
    <message>
        <source>Write Them as They &amp;Are</source>
        <translation>&amp;Unverändert schreiben</translation>
    </message>
    <message>
        <source>Write Them as &amp;X</source>
        <translation>Als &amp;X schreiben</translation>
    </message>
    <message>
        <source>it exists already; choose another name</source>
        <translation>sie existiert bereits; bitte einen anderen Namen wählen</translation>
    </message>
    <message>
        <source>Score with the &amp;Default Model</source>
        <translation>Mit dem Stan&amp;dardmodell bewerten</translation>
    </message>
    <message>
        <source>sound at %1 Hz cannot be resampled</source>
        <translation>Ton mit %1 Hz lässt sich nicht umrechnen</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ActionTable</name>
    <message>
        <source>%1 begins a chord, so no command can have it.</source>
        <translation>Mit %1 beginnt ein Akkord, daher kann kein Befehl diese Taste haben.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::AlignPanel</name>
    <message>
        <source>Each change&apos;s distance from its nearest beat</source>
        <translation>Abstand jedes Wechsels zum nächsten Schlag</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Find Offset and Speed</source>
        <translation>Versatz und Tempo finden</translation>
    </message>
    <message>
        <source>Follow Drift Too</source>
        <translation>Auch Drift folgen</translation>
    </message>
    <message>
        <source>Original Times</source>
        <translation>Originalzeiten</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Semitones</source>
        <translation>Halbtöne</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Drag the lane to shift it, or a boundary to pin it.</source>
        <translation>Spur ziehen verschiebt sie, Grenze ziehen heftet sie an.</translation>
    </message>
    <message>
        <source>These labels seem to belong to another song.</source>
        <translation>Diese Labels gehören wohl zu einem anderen Song.</translation>
    </message>
    <message>
        <source>The original times fit already.</source>
        <translation>Die Originalzeiten passen bereits.</translation>
    </message>
    <message>
        <source>Confidence %1%.</source>
        <translation>Sicherheit %1 %.</translation>
    </message>
    <message>
        <source>Roots agree with the recogniser %1% of the time.</source>
        <translation>Die Grundtöne stimmen zu %1 % mit der Erkennung überein.</translation>
    </message>
    <message>
        <source>As a change of tape speed, that is %1 cents.</source>
        <translation>Als Änderung der Bandgeschwindigkeit sind das %1 Cent.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>After the beat, s</source>
        <translation>Nach dem Schlag, s</translation>
    </message>
    <message>
        <source>After the heard change, s</source>
        <translation>Nach dem gehörten Wechsel, s</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>Drift</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Aligner</name>
    <message>
        <source>Align labels</source>
        <translation>Labels ausrichten</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Ausrichten</translation>
    </message>
</context>
<context>
    <name>chordline::ui::AudioOutput</name>
    <message>
        <source>No sound: no output device was found. On Linux, PulseAudio or PipeWire has to be running.</source>
        <translation>Kein Ton: kein Ausgabegerät gefunden. Unter Linux muss PulseAudio oder PipeWire laufen.</translation>
    </message>
    <message>
        <source>No sound: the output device stopped working. Press Play to try again.</source>
        <translation>Kein Ton: Das Ausgabegerät ist ausgefallen. Wiedergabe versucht es erneut.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CellEditor</name>
    <message>
        <source>Chord name</source>
        <translation>Akkordname</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChartPage</name>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Transpose %1</source>
        <translation>Transponieren %1</translation>
    </message>
    <message>
        <source>Capo %1</source>
        <translation>Kapo %1</translation>
    </message>
    <message>
        <source>No capo</source>
        <translation>Kein Kapo</translation>
    </message>
    <message>
        <source>Easier with capo %1</source>
        <translation>Leichter mit Kapo %1</translation>
    </message>
    <message>
        <source>Easier without</source>
        <translation>Leichter ohne</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChartSheet</name>
    <message>
        <source>Chart</source>
        <translation>Leadsheet</translation>
    </message>
    <message>
        <source>Above bar %1</source>
        <translation>Über Takt %1</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Write a cue</source>
        <translation>Hinweis schreiben</translation>
    </message>
    <message>
        <source>Listening for the chords…</source>
        <translation>Die Akkorde werden erkannt…</translation>
    </message>
    <message>
        <source>There are no chords here. They can be typed in the Timeline.</source>
        <translation>Hier gibt es keine Akkorde. Sie lassen sich in der Zeitleiste eingeben.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChoiceList</name>
    <message>
        <source>Chords to choose from</source>
        <translation>Akkorde zur Auswahl</translation>
    </message>
    <message>
        <source>Click a chord to take it, or its triangle to hear it first</source>
        <translation>Ein Klick übernimmt den Akkord, sein Dreieck spielt ihn vor</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordEditor</name>
    <message>
        <source>Label %1</source>
        <translation>Label %1</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Mark as unchecked</source>
        <translation>Als ungeprüft markieren</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Every chord in this lane is checked.</source>
        <translation>Jeder Akkord dieser Spur ist geprüft.</translation>
    </message>
    <message>
        <source>No chord in this lane is surprising.</source>
        <translation>Kein Akkord dieser Spur überrascht.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Remove labels</source>
        <translation>Labels entfernen</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>Grenze verschieben</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transponieren</translation>
    </message>
    <message>
        <source>Quantise</source>
        <translation>Quantisieren</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Chords copied: %1</source>
        <translation>Kopierte Akkorde: %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordEntry</name>
    <message>
        <source>Chord name</source>
        <translation>Akkordname</translation>
    </message>
    <message>
        <source>Type a chord, such as Em7/G</source>
        <translation>Akkord eingeben, etwa Em7/G</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordPicker</name>
    <message>
        <source>Pick a Chord</source>
        <translation>Akkord auswählen</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Grundton</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dazu</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Bass</translation>
    </message>
    <message>
        <source>&amp;Hear It</source>
        <translation>An&amp;hören</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordRow</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>%1 von %2 geprüft</translation>
    </message>
    <message>
        <source>Type a chord for the bar at the playhead; Tab moves on to the next bar</source>
        <translation>Akkord für den Takt an der Abspielposition eingeben; Tab geht zum nächsten Takt</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>Grenze verschieben</translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation>Noch ohne Label</translation>
    </message>
    <message>
        <source>Outside this project&apos;s vocabulary</source>
        <translation>Nicht im Vokabular dieses Projekts</translation>
    </message>
    <message>
        <source>Surprising here: a slip, or a point of interest</source>
        <translation>Hier überraschend: ein Versehen oder eine Besonderheit</translation>
    </message>
    <message>
        <source>Split Here</source>
        <translation>Hier teilen</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChromaRow</name>
    <message>
        <source>Chroma</source>
        <translation>Chroma</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Bass</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ComparePanel</name>
    <message>
        <source>The model&apos;s probabilities over time</source>
        <translation>Die Wahrscheinlichkeiten des Modells im Zeitverlauf</translation>
    </message>
    <message>
        <source>“%1” against “%2”</source>
        <translation>„%1“ gegen „%2“</translation>
    </message>
    <message>
        <source>Root %1 · Maj/min %2 · Sevenths %3 · With bass %4 · Boundaries %5</source>
        <translation>Grundton %1 · Dur/Moll %2 · Septimen %3 · Mit Bass %4 · Grenzen %5</translation>
    </message>
    <message>
        <source>Maj/min agreement: %1</source>
        <translation>Übereinstimmung Dur/Moll: %1</translation>
    </message>
    <message>
        <source>Hear %1</source>
        <translation>%1 hören</translation>
    </message>
    <message>
        <source>Here: %1, for %L2 s</source>
        <translation>Hier: %1, %L2 s lang</translation>
    </message>
    <message>
        <source>] goes to the next difference, } to the costliest</source>
        <translation>] geht zum nächsten Unterschied, } zum teuersten</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Model, %</source>
        <translation>Modell, %</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CorpusCommands</name>
    <message>
        <source>Open a Corpus</source>
        <translation>Korpus öffnen</translation>
    </message>
    <message>
        <source>Manifests (*.tsv *.csv *.txt)</source>
        <translation>Manifeste (*.tsv *.csv *.txt)</translation>
    </message>
    <message>
        <source>The Folder of Recordings</source>
        <translation>Der Ordner der Aufnahmen</translation>
    </message>
    <message>
        <source>The Folder of Labels, If It Is Another</source>
        <translation>Der Ordner der Labels, falls es ein anderer ist</translation>
    </message>
    <message>
        <source>Save Manifest</source>
        <translation>Manifest speichern</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save your changes to the corpus?</source>
        <translation>Die Änderungen am Korpus speichern?</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Report with plots</source>
        <translation>Bericht mit Diagrammen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>An Empty Folder for the Corrected Labels</source>
        <translation>Ein leerer Ordner für die korrigierten Labels</translation>
    </message>
    <message>
        <source>%1 is not empty, so nothing was written there.</source>
        <translation>%1 ist nicht leer, daher wurde dort nichts geschrieben.</translation>
    </message>
    <message>
        <source>“%1” has no recording or features to open.</source>
        <translation>„%1“ hat weder Aufnahme noch Merkmale zum Öffnen.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Choose the Labels</source>
        <translation>Labels wählen</translation>
    </message>
    <message>
        <source>Choose the Recording</source>
        <translation>Aufnahme wählen</translation>
    </message>
    <message>
        <source>No other song of the corpus is unfinished.</source>
        <translation>Kein anderer Song des Korpus ist unfertig.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CorpusDocument</name>
    <message>
        <source>Reading the corpus</source>
        <translation>Korpus wird gelesen</translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>%1 wird bewertet</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CorpusView</name>
    <message>
        <source>Filter songs</source>
        <translation>Songs filtern</translation>
    </message>
    <message>
        <source>Score With</source>
        <translation>Bewerten mit</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Score, compare and train on many songs</source>
        <translation>Viele Songs bewerten, vergleichen und daran trainieren</translation>
    </message>
    <message>
        <source>or drop folders of recordings and labels here</source>
        <translation>oder Ordner mit Aufnahmen und Labels hier ablegen</translation>
    </message>
    <message>
        <source>Another System&apos;s Labels…</source>
        <translation>Labels eines anderen Systems…</translation>
    </message>
    <message>
        <source>The Folder of a System&apos;s Labels</source>
        <translation>Der Ordner mit den Labels eines Systems</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Correct What Was Flagged</source>
        <translation>Das Markierte korrigieren</translation>
    </message>
    <message>
        <source>Choose Its Labels…</source>
        <translation>Seine Labels wählen…</translation>
    </message>
    <message>
        <source>Choose Its Recording…</source>
        <translation>Seine Aufnahme wählen…</translation>
    </message>
    <message>
        <source>Songs: %1</source>
        <translation>Songs: %1</translation>
    </message>
    <message>
        <source>unpaired: %1</source>
        <translation>ohne Partner: %1</translation>
    </message>
    <message>
        <source>%5 on %1: root %L2, maj/min %L3, sevenths %L4</source>
        <translation>%5 an %1: Grundton %L2, Dur/Moll %L3, Septimen %L4</translation>
    </message>
    <message>
        <source>Score With runs a model on the songs shown</source>
        <translation>„Bewerten mit“ wendet ein Modell auf die gezeigten Songs an</translation>
    </message>
</context>
<context>
    <name>chordline::ui::DifferenceRow</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ErrorBrowser</name>
    <message>
        <source>Boundaries</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Two systems</source>
        <translation>Zwei Systeme</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Stellen</translation>
    </message>
    <message>
        <source>Click a cell to list its passages. In a matrix, each row is a chord of the reference, and adds up to 100%.</source>
        <translation>Ein Klick auf eine Zelle listet ihre Stellen. In einer Matrix ist jede Zeile ein Akkord der Referenz und ergibt 100 %.</translation>
    </message>
    <message>
        <source>Counting errors</source>
        <translation>Fehler werden gezählt</translation>
    </message>
    <message>
        <source>Choose a second system under Compare With.</source>
        <translation>Wählen Sie unter „Vergleichen mit“ ein zweites System.</translation>
    </message>
    <message>
        <source>Maj/min of %4 less that of %5: %L1 points (95% interval %L2 to %L3)</source>
        <translation>Dur/Moll von %4 minus dem von %5: %L1 Punkte (95-%-Intervall %L2 bis %L3)</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>Passages: %1, the longest first</source>
        <translation>Stellen: %1, die längste zuerst</translation>
    </message>
</context>
<context>
    <name>chordline::ui::EvidenceView</name>
    <message>
        <source>Both chords&apos; notes under the chroma</source>
        <translation>Die Töne beider Akkorde unter dem Chroma</translation>
    </message>
    <message>
        <source>Treble</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Bass</translation>
    </message>
</context>
<context>
    <name>chordline::ui::FileCommands</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Locate the Recording…</source>
        <translation>Aufnahme suchen…</translation>
    </message>
    <message>
        <source>Import the Good Rows</source>
        <translation>Die guten Zeilen importieren</translation>
    </message>
    <message>
        <source>The labels are all here, but the recording could not be opened. %1</source>
        <translation>Alle Labels sind da, aber die Aufnahme ließ sich nicht öffnen. %1</translation>
    </message>
    <message>
        <source>Use this recording</source>
        <translation>Diese Aufnahme verwenden</translation>
    </message>
    <message>
        <source>%1 is not the recording that this project was made on, so the labels may not fit.</source>
        <translation>%1 ist nicht die Aufnahme, zu der dieses Projekt entstand; die Labels passen vielleicht nicht.</translation>
    </message>
    <message>
        <source>Use This One</source>
        <translation>Diese verwenden</translation>
    </message>
    <message>
        <source>The safety copy of your work could not be written, so save soon. %1</source>
        <translation>Die Sicherungskopie Ihrer Arbeit ließ sich nicht schreiben; bitte bald speichern. %1</translation>
    </message>
    <message>
        <source>One song opens at a time; this is the first of %1.</source>
        <translation>Es öffnet sich jeweils ein Song; dies ist der erste von %1.</translation>
    </message>
    <message>
        <source>%1 holds labels. Open its recording first, or both together.</source>
        <translation>%1 enthält Labels. Öffnen Sie zuerst die Aufnahme oder beide zusammen.</translation>
    </message>
    <message>
        <source>Opened with the changes that were kept in My Songs.</source>
        <translation>Mit den Änderungen aus „Meine Songs“ geöffnet.</translation>
    </message>
    <message>
        <source>Recordings, projects and labels</source>
        <translation>Aufnahmen, Projekte und Labels</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Labels and lyrics</source>
        <translation>Labels und Liedtexte</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The project file has been changed by another program or window since it was opened. Replace those changes with yours?</source>
        <translation>Die Projektdatei wurde seit dem Öffnen von einem anderen Programm oder Fenster geändert. Jene Änderungen durch Ihre ersetzen?</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Chordline project</source>
        <translation>Chordline-Projekt</translation>
    </message>
    <message>
        <source>Nothing was saved: a project&apos;s name has to end in .chordline.</source>
        <translation>Nichts wurde gespeichert: Der Name eines Projekts muss auf .chordline enden.</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>Nichts wurde gespeichert. %1</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>an export cannot replace the recording or the project</source>
        <translation>ein Export kann weder die Aufnahme noch das Projekt ersetzen</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save your work on “%1”?</source>
        <translation>Ihre Arbeit an „%1“ speichern?</translation>
    </message>
    <message>
        <source>&amp;Keep in My Songs</source>
        <translation>In „Meine Songs“ &amp;behalten</translation>
    </message>
    <message>
        <source>Chordline stopped before your work on “%1” was saved.</source>
        <translation>Chordline wurde beendet, bevor Ihre Arbeit an „%1“ gespeichert war.</translation>
    </message>
    <message>
        <source>Restore It</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Inspector</name>
    <message>
        <source>Note on this chord</source>
        <translation>Notiz zu diesem Akkord</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsehen</translation>
    </message>
    <message>
        <source>Only this one</source>
        <translation>Nur diesen</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Usually follows here:
%1</source>
        <translation>Hier folgt meist:
%1</translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation>Noch ohne Label</translation>
    </message>
    <message>
        <source>%1 is outside this project&apos;s vocabulary</source>
        <translation>%1 ist nicht im Vokabular dieses Projekts</translation>
    </message>
    <message>
        <source>Reads as %1</source>
        <translation>Gelesen als %1</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>That also changed 1 other chord</source>
        <translation>Das hat 1 weiteren Akkord geändert</translation>
    </message>
    <message>
        <source>That also changed %1 other chords</source>
        <translation>Das hat %1 weitere Akkorde geändert</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>in bar %1</source>
        <translation>in Takt %1</translation>
    </message>
</context>
<context>
    <name>chordline::ui::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Double-click a command to change its key.</source>
        <translation>Ein Doppelklick auf einen Befehl ändert seine Taste.</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Vorgaben wiederherstellen</translation>
    </message>
    <message>
        <source>Typing a chord</source>
        <translation>Einen Akkord eingeben</translation>
    </message>
    <message>
        <source>Start a new label</source>
        <translation>Neues Label beginnen</translation>
    </message>
    <message>
        <source>A to H, N, X</source>
        <translation>A bis H, N, X</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Accept, and go on at the next chord or bar</source>
        <translation>Übernehmen und weiter beim nächsten Akkord oder Takt</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Accept, and go on at the next beat</source>
        <translation>Übernehmen und weiter beim nächsten Schlag</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Walk the suggestions</source>
        <translation>Durch die Vorschläge gehen</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Auf, Ab</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Any other command that has this key loses it.</source>
        <translation>Jeder andere Befehl mit dieser Taste verliert sie.</translation>
    </message>
    <message>
        <source>Change the Key</source>
        <translation>Taste ändern</translation>
    </message>
</context>
<context>
    <name>chordline::ui::KeyboardView</name>
    <message>
        <source>The chord&apos;s notes on a keyboard</source>
        <translation>Die Töne des Akkords auf einer Klaviatur</translation>
    </message>
</context>
<context>
    <name>chordline::ui::LaneTable</name>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Akkord</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>“%1” is not a time</source>
        <translation>„%1“ ist keine Zeit</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>Grenze verschieben</translation>
    </message>
    <message>
        <source>A boundary cannot move past the next one, or out of the song.</source>
        <translation>Eine Grenze kann weder über die nächste noch aus dem Song hinaus.</translation>
    </message>
    <message>
        <source>The lane as a table</source>
        <translation>Die Spur als Tabelle</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Language</name>
    <message>
        <source>Reading the chords</source>
        <translation>Akkorde werden gelesen</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Learner</name>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Loader</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>My labels</source>
        <translation>Meine Labels</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Projekt wird geöffnet</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Labels werden importiert</translation>
    </message>
    <message>
        <source>Import lyrics</source>
        <translation>Liedtext importieren</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Listening for beats and chords</source>
        <translation>Schläge und Akkorde werden erkannt</translation>
    </message>
    <message>
        <source>Add lane</source>
        <translation>Spur hinzufügen</translation>
    </message>
    <message>
        <source>Recognised</source>
        <translation>Erkannt</translation>
    </message>
</context>
<context>
    <name>chordline::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Chord</source>
        <translation>&amp;Akkord</translation>
    </message>
    <message>
        <source>&amp;Lane</source>
        <translation>&amp;Spur</translation>
    </message>
    <message>
        <source>&amp;Beats</source>
        <translation>&amp;Takt</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>Char&amp;t</source>
        <translation>&amp;Leadsheet</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Co&amp;rpus</source>
        <translation>&amp;Korpus</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ModelList</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert an</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Verwenden</translation>
    </message>
    <message>
        <source>&amp;Fill a New Lane</source>
        <translation>Neue Spur &amp;füllen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Export a Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Delete this model for good? Projects that use it keep their chords.</source>
        <translation>Dieses Modell endgültig löschen? Projekte, die es verwenden, behalten ihre Akkorde.</translation>
    </message>
    <message>
        <source>it could not be deleted</source>
        <translation>sie konnte nicht gelöscht werden</translation>
    </message>
</context>
<context>
    <name>chordline::ui::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>chordline::ui::OutlookView</name>
    <message>
        <source>This chord and the next</source>
        <translation>Dieser Akkord und der nächste</translation>
    </message>
    <message>
        <source>Click a diagram for another voicing</source>
        <translation>Ein Klick auf ein Griffbild zeigt eine andere Lage</translation>
    </message>
    <message numerus="yes">
        <source>In %n beat(s)</source>
        <translation>
            <numerusform>In %n Schlag</numerusform>
            <numerusform>In %n Schlägen</numerusform>
        </translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
</context>
<context>
    <name>chordline::ui::OverviewRow</name>
    <message>
        <source>Whole song</source>
        <translation>Ganzer Song</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Player</name>
    <message>
        <source>No sound: a temporary copy of the recording could not be made (%1).</source>
        <translation>Kein Ton: Eine temporäre Kopie der Aufnahme ließ sich nicht anlegen (%1).</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Practice</name>
    <message>
        <source>Setting the chart</source>
        <translation>Leadsheet wird gesetzt</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ProgressionSearch</name>
    <message>
        <source>Choose a folder of songs.</source>
        <translation>Wählen Sie einen Ordner mit Songs.</translation>
    </message>
    <message>
        <source>Find a Progression</source>
        <translation>Akkordfolge suchen</translation>
    </message>
    <message>
        <source>ii V I, or Am F C G</source>
        <translation>ii V I oder Am F C G</translation>
    </message>
    <message>
        <source>Progression</source>
        <translation>Akkordfolge</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Fundstellen</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Song</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Akkorde</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>A Folder of Songs</source>
        <translation>Ein Ordner mit Songs</translation>
    </message>
    <message>
        <source>Listening to the songs in %1…</source>
        <translation>Die Songs in %1 werden angehört…</translation>
    </message>
    <message>
        <source>Songs searched: %1. Places found: %2. Double-click one to go there.</source>
        <translation>Durchsuchte Songs: %1. Fundstellen: %2. Ein Doppelklick führt dorthin.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::RecipeForm</name>
    <message>
        <source>Also learn from chords that nobody has checked</source>
        <translation>Auch aus Akkorden lernen, die niemand geprüft hat</translation>
    </message>
    <message>
        <source>The top lane of each song</source>
        <translation>Die oberste Spur jedes Songs</translation>
    </message>
    <message>
        <source>Adapt the current model to these songs (best from about 10 songs)</source>
        <translation>Das aktuelle Modell an diese Songs anpassen (am besten ab etwa 10 Songs)</translation>
    </message>
    <message>
        <source>A new network, from nothing (needs hundreds of songs)</source>
        <translation>Ein neues Netz von Grund auf (braucht Hunderte Songs)</translation>
    </message>
    <message>
        <source>Ellis and Weller&apos;s SVM: major and minor, in seconds</source>
        <translation>Die SVM von Ellis und Weller: Dur und Moll, in Sekunden</translation>
    </message>
    <message>
        <source>Their Gaussian baseline</source>
        <translation>Ihr gaußsches Vergleichsmodell</translation>
    </message>
    <message>
        <source>Chord sequences, for suggestions while typing (needs only labels)</source>
        <translation>Akkordfolgen, für Vorschläge bei der Eingabe (braucht nur Labels)</translation>
    </message>
    <message>
        <source>Choose Saved Projects…</source>
        <translation>Gespeicherte Projekte wählen…</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Songs</translation>
    </message>
    <message>
        <source>&amp;Lane</source>
        <translation>&amp;Spur</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Rezept</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Steps: </source>
        <translation>Schritte: </translation>
    </message>
    <message>
        <source>C: </source>
        <translation>C: </translation>
    </message>
    <message>
        <source>Beats a song: </source>
        <translation>Schläge je Song: </translation>
    </message>
    <message>
        <source>All beats</source>
        <translation>Alle Schläge</translation>
    </message>
    <message>
        <source>Whitening</source>
        <translation>Whitening</translation>
    </message>
    <message>
        <source>Quadratic terms</source>
        <translation>Quadratische Terme</translation>
    </message>
    <message>
        <source>Previous beat</source>
        <translation>Voriger Schlag</translation>
    </message>
    <message>
        <source>Bass chroma</source>
        <translation>Bass-Chroma</translation>
    </message>
    <message>
        <source>All twelve keys</source>
        <translation>Alle zwölf Tonarten</translation>
    </message>
    <message>
        <source>None yet: open a corpus, or choose projects</source>
        <translation>Noch keine: Korpus öffnen oder Projekte wählen</translation>
    </message>
    <message>
        <source>%1 with labels</source>
        <translation>%1 mit Labels</translation>
    </message>
    <message>
        <source>Projects to Learn From</source>
        <translation>Projekte zum Lernen</translation>
    </message>
    <message>
        <source>Chordline projects (*.chordline)</source>
        <translation>Chordline-Projekte (*.chordline)</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Recovery</name>
    <message>
        <source>Keeping a copy</source>
        <translation>Kopie wird angelegt</translation>
    </message>
</context>
<context>
    <name>chordline::ui::RepeatsDialog</name>
    <message>
        <source>Apply to Repeats</source>
        <translation>Auf Wiederholungen anwenden</translation>
    </message>
    <message>
        <source>The chords from %1 to %2 are copied onto the ticked passages. Chords that were typed, imported or checked there stay.</source>
        <translation>Die Akkorde von %1 bis %2 werden auf die angekreuzten Stellen kopiert. Dort eingegebene, importierte oder geprüfte Akkorde bleiben.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>&amp;Hear It</source>
        <translation>An&amp;hören</translation>
    </message>
    <message>
        <source>Apply to repeats</source>
        <translation>Auf Wiederholungen anwenden</translation>
    </message>
    <message>
        <source>Finding repeats</source>
        <translation>Wiederholungen werden gesucht</translation>
    </message>
    <message>
        <source>, transposed by %1</source>
        <translation>, um %1 transponiert</translation>
    </message>
    <message>
        <source>At %1%2
now:  %3
then:  %4</source>
        <translation>Bei %1%2
jetzt:  %3
dann:  %4</translation>
    </message>
    <message>
        <source>Nothing else in the song sounds like this passage.</source>
        <translation>Nichts anderes im Song klingt wie diese Stelle.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ReplaceDialog</name>
    <message>
        <source>In the selected range.</source>
        <translation>Im ausgewählten Bereich.</translation>
    </message>
    <message>
        <source>In the whole lane.</source>
        <translation>In der ganzen Spur.</translation>
    </message>
    <message>
        <source>Find and Replace a Chord</source>
        <translation>Akkord suchen und ersetzen</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>Replace &amp;All</source>
        <translation>&amp;Alle ersetzen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>&amp;Ersetzen durch</translation>
    </message>
    <message>
        <source>Reads as %1</source>
        <translation>Gelesen als %1</translation>
    </message>
    <message>
        <source>This lane has no such chord.</source>
        <translation>Diese Spur hat keinen solchen Akkord.</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Ersetzt: %1</translation>
    </message>
</context>
<context>
    <name>chordline::ui::RulerRow</name>
    <message>
        <source>Move beat</source>
        <translation>Schlag verschieben</translation>
    </message>
    <message>
        <source>Drag to move this beat; double-click to remove it</source>
        <translation>Ziehen verschiebt diesen Schlag, ein Doppelklick entfernt ihn</translation>
    </message>
    <message>
        <source>Double-click to add a beat</source>
        <translation>Ein Doppelklick fügt einen Schlag ein</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Takte</translation>
    </message>
</context>
<context>
    <name>chordline::ui::SectionsRow</name>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 von %3</translation>
    </message>
    <message>
        <source> · to %1</source>
        <translation> · nach %1</translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>Abschnitt verschieben</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
</context>
<context>
    <name>chordline::ui::SongTable</name>
    <message>
        <source>Unpaired: no labels</source>
        <translation>Ohne Partner: keine Labels</translation>
    </message>
    <message>
        <source>Unpaired: no recording</source>
        <translation>Ohne Partner: keine Aufnahme</translation>
    </message>
    <message>
        <source>Flagged: tuning a semitone out?</source>
        <translation>Markiert: Stimmung einen Halbton daneben?</translation>
    </message>
    <message>
        <source>Flagged: labels misaligned?</source>
        <translation>Markiert: Labels verschoben?</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Song</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Grundton</translation>
    </message>
    <message>
        <source>Maj/min</source>
        <translation>Dur/Moll</translation>
    </message>
    <message>
        <source>Sevenths</source>
        <translation>Septimen</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Other maj/min</source>
        <translation>Dur/Moll, zweites</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Songs</translation>
    </message>
</context>
<context>
    <name>chordline::ui::SpectrumRow</name>
    <message>
        <source>A spectrogram needs the recording.</source>
        <translation>Ein Spektrogramm braucht die Aufnahme.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tonhöhe</translation>
    </message>
</context>
<context>
    <name>chordline::ui::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Kein Ton</translation>
    </message>
    <message>
        <source>Your changes stay in My Songs</source>
        <translation>Ihre Änderungen bleiben in „Meine Songs“</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Snaps to beats</source>
        <translation>Rastet an Schlägen ein</translation>
    </message>
    <message>
        <source>Snaps to half beats</source>
        <translation>Rastet an halben Schlägen ein</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Kein Einrasten</translation>
    </message>
    <message>
        <source>Enter types a chord</source>
        <translation>Eingabetaste: Akkord eingeben</translation>
    </message>
    <message>
        <source>Type a chord to replace it</source>
        <translation>Tippen ersetzt den Akkord</translation>
    </message>
    <message>
        <source>Enter accepts · Tab next chord · Space next beat · Ctrl+Space hears it · Esc leaves</source>
        <translation>Eingabe übernimmt · Tab nächster Akkord · Leertaste nächster Schlag · Strg+Leertaste spielt · Esc verlässt</translation>
    </message>
    <message>
        <source>%1 · V confirms · ? shows all keys · %2</source>
        <translation>%1 · V bestätigt · ? zeigt alle Tasten · %2</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Browsing</source>
        <translation>Navigieren</translation>
    </message>
    <message>
        <source>Space plays · drag over bars to loop them · type a chord to correct it</source>
        <translation>Leertaste spielt · über Takte ziehen wiederholt sie · Akkord tippen korrigiert ihn</translation>
    </message>
</context>
<context>
    <name>chordline::ui::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>chordline::ui::TrainingWindow</name>
    <message>
        <source>How training goes</source>
        <translation>Verlauf des Trainings</translation>
    </message>
    <message>
        <source>Some songs are held out, to judge the result on.</source>
        <translation>Einige Songs werden zurückgehalten, um das Ergebnis daran zu messen.</translation>
    </message>
    <message>
        <source>My model</source>
        <translation>Mein Modell</translation>
    </message>
    <message>
        <source>Train a Model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>The held-out songs</source>
        <translation>Die zurückgehaltenen Songs</translation>
    </message>
    <message>
        <source>Held-out song</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Maj/min now</source>
        <translation>Dur/Moll jetzt</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Sevenths now</source>
        <translation>Septimen jetzt</translation>
    </message>
    <message>
        <source>The new model&apos;s name</source>
        <translation>Der Name des neuen Modells</translation>
    </message>
    <message>
        <source>&amp;Keep in the List</source>
        <translation>In der Liste &amp;behalten</translation>
    </message>
    <message>
        <source>&amp;Adopt</source>
        <translation>Über&amp;nehmen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Duality gap</source>
        <translation>Dualitätslücke</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>Reading the songs…</source>
        <translation>Songs werden gelesen…</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>Noch etwa %1</translation>
    </message>
    <message>
        <source>%L1 bits a chord</source>
        <translation>%L1 Bit je Akkord</translation>
    </message>
    <message>
        <source>On held-out albums: %1.</source>
        <translation>An zurückgehaltenen Alben: %1.</translation>
    </message>
    <message>
        <source>maj/min %1, sevenths %2</source>
        <translation>Dur/Moll %1, Septimen %2</translation>
    </message>
    <message>
        <source>On the held-out songs the new model has %1. The current one has %2 and %3.</source>
        <translation>An den zurückgehaltenen Songs erreicht das neue Modell %1. Das aktuelle erreicht %2 und %3.</translation>
    </message>
    <message>
        <source>Adopted: the open song and new ones use it.</source>
        <translation>Übernommen: Der offene Song und neue verwenden es.</translation>
    </message>
    <message>
        <source>It is in the list of models.</source>
        <translation>Es steht in der Liste der Modelle.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::TransportBar</name>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Hear chords</source>
        <translation>Akkorde</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Akkorde</translation>
    </message>
    <message>
        <source>Correct the beats and bars</source>
        <translation>Schläge und Takte korrigieren</translation>
    </message>
    <message>
        <source>Align labels…</source>
        <translation>Ausrichten…</translation>
    </message>
    <message>
        <source>bar %1.%2</source>
        <translation>Takt %1.%2</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Tonart</translation>
    </message>
    <message>
        <source>Speed %1%</source>
        <translation>Tempo %1 %</translation>
    </message>
    <message>
        <source>%1 BPM · %2</source>
        <translation>%1 BPM · %2</translation>
    </message>
    <message>
        <source>No beats</source>
        <translation>Keine Schläge</translation>
    </message>
    <message>
        <source>Tuning %1 ¢</source>
        <translation>Stimmung %1 ¢</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Stimmung</translation>
    </message>
</context>
<context>
    <name>chordline::ui::WaveformRow</name>
    <message>
        <source>The recording is missing. File → Locate Recording finds it again.</source>
        <translation>Die Aufnahme fehlt. Datei → Aufnahme suchen findet sie wieder.</translation>
    </message>
    <message>
        <source>A feature file has no sound of its own. Playing it sounds its chords.</source>
        <translation>Eine Merkmalsdatei hat keinen eigenen Ton. Beim Abspielen erklingen ihre Akkorde.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
</context>
<context>
    <name>chordline::ui::WelcomePage</name>
    <message>
        <source>Open a Recording…</source>
        <translation>Aufnahme öffnen…</translation>
    </message>
    <message>
        <source>Try the Demo Song</source>
        <translation>Demosong ausprobieren</translation>
    </message>
    <message>
        <source>See, hear and correct the chords of any recording.</source>
        <translation>Die Akkorde jeder Aufnahme sehen, hören und korrigieren.</translation>
    </message>
    <message>
        <source>or drop a sound file, a video or a project here</source>
        <translation>oder eine Tondatei, ein Video oder ein Projekt hier ablegen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search my songs</source>
        <translation>Meine Songs durchsuchen</translation>
    </message>
    <message>
        <source>My songs</source>
        <translation>Meine Songs</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Song</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tonart</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Remove from My Songs</source>
        <translation>Aus „Meine Songs“ entfernen</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>Your corrections to this song go with it. Remove it?</source>
        <translation>Ihre Korrekturen an diesem Song gehen mit verloren. Entfernen?</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A recording, feature file or project, and label files to show on it.</source>
        <translation>Eine Aufnahme, Merkmalsdatei oder ein Projekt, dazu Labeldateien zum Anzeigen.</translation>
    </message>
</context>
</TS>
