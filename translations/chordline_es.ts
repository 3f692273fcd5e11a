<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>chordline::Text</name>
    <message>
        <source>Aligning</source>
        <translation>Alineando</translation>
    </message>
    <message>
        <source>a corpus needs -o FOLDER, and a source needs its labels</source>
        <translation>un corpus necesita -o CARPETA, y una fuente, sus etiquetas</translation>
    </message>
    <message>
        <source>these labels seem to belong to another song, so they are left as they are</source>
        <translation>estas etiquetas parecen de otra canción, así que quedan como están</translation>
    </message>
    <message>
        <source>Correct the offset, speed and key of labels made on another copy.</source>
        <translation>Corregir desfase, velocidad y tono de etiquetas hechas sobre otra copia.</translation>
    </message>
    <message>
        <source>linear, or warp to follow drift too.</source>
        <translation>linear, o warp para seguir también la deriva.</translation>
    </message>
    <message>
        <source>Print the correction as JSON.</source>
        <translation>Mostrar la corrección como JSON.</translation>
    </message>
    <message>
        <source>Describe tuning, key, tempo, beats, chords and sections as JSON.</source>
        <translation>Describir afinación, tonalidad, tempo, pulsos, acordes y secciones en JSON.</translation>
    </message>
    <message>
        <source>The result is always JSON.</source>
        <translation>El resultado siempre es JSON.</translation>
    </message>
    <message>
        <source>A model file, or one of %1.</source>
        <translation>Un archivo de modelo, o uno de %1.</translation>
    </message>
    <message>
        <source>Name only these chords: %1.</source>
        <translation>Nombrar solo estos acordes: %1.</translation>
    </message>
    <message>
        <source>Cents above A = 440 Hz, in place of the estimate.</source>
        <translation>Cents sobre La = 440 Hz, en lugar de la estimación.</translation>
    </message>
    <message>
        <source>The model of chord sequences to decode with: a file, or none.</source>
        <translation>El modelo de secuencias de acordes para decodificar: un archivo, o none.</translation>
    </message>
    <message>
        <source>How notes are named: english, german or solfege.</source>
        <translation>Cómo se nombran las notas: english, german o solfege.</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>beats cannot be known from NNLS chroma, so none are listed</source>
        <translation>el croma NNLS no indica los pulsos, así que no se lista ninguno</translation>
    </message>
    <message>
        <source>List each beat&apos;s time and its place in the bar.</source>
        <translation>Listar el instante de cada pulso y su lugar en el compás.</translation>
    </message>
    <message>
        <source>Write the result to this file.</source>
        <translation>Escribir el resultado en este archivo.</translation>
    </message>
    <message>
        <source>Use at most this many threads.</source>
        <translation>Usar como máximo este número de hilos.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 necesita %2</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3</source>
        <translation>--%1 necesita un número de %2 a %3</translation>
    </message>
    <message>
        <source>--%1 takes a whole number of at least %2</source>
        <translation>--%1 necesita un entero de al menos %2</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2</source>
        <translation>--%1 necesita uno de: %2</translation>
    </message>
    <message>
        <source>the result could not be written to standard output</source>
        <translation>no se pudo escribir el resultado en la salida estándar</translation>
    </message>
    <message>
        <source>it is one of the inputs, so it is not replaced</source>
        <translation>es una de las entradas, así que no se reemplaza</translation>
    </message>
    <message>
        <source>a chart&apos;s name ends in .pdf, .cho, .txt, .musicxml or .mid</source>
        <translation>el nombre de un cifrado termina en .pdf, .cho, .txt, .musicxml o .mid</translation>
    </message>
    <message>
        <source>it has no chords to make a chart of</source>
        <translation>no tiene acordes con los que hacer un cifrado</translation>
    </message>
    <message>
        <source>Write the bar chart of a recording or project: .pdf, .cho, .txt, .musicxml or .mid.</source>
        <translation>Escribir el cifrado de una grabación o proyecto: .pdf, .cho, .txt, .musicxml o .mid.</translation>
    </message>
    <message>
        <source>Add this many semitones.</source>
        <translation>Sumar estos semitonos.</translation>
    </message>
    <message>
        <source>Write the shapes that are played with a capo at this fret.</source>
        <translation>Escribir las posiciones para una cejilla en este traste.</translation>
    </message>
    <message>
        <source>For the diagrams: guitar, ukulele, piano, or another tuning.</source>
        <translation>Para los diagramas: guitar, ukulele, piano u otra afinación.</translation>
    </message>
    <message>
        <source>Mirror the diagrams.</source>
        <translation>Reflejar los diagramas.</translation>
    </message>
    <message>
        <source>One of everyday, harte, roman and nashville.</source>
        <translation>Uno de everyday, harte, roman y nashville.</translation>
    </message>
    <message>
        <source>Show only sevenths or triads.</source>
        <translation>Mostrar solo séptimas (sevenths) o tríadas (triads).</translation>
    </message>
    <message>
        <source>Write identical repeats once.</source>
        <translation>Escribir una sola vez las repeticiones idénticas.</translation>
    </message>
    <message>
        <source>Timed lyrics from an .lrc file.</source>
        <translation>Letra con tiempos de un archivo .lrc.</translation>
    </message>
    <message>
        <source>it has only %1 lanes</source>
        <translation>solo tiene %1 pistas</translation>
    </message>
    <message>
        <source>this is the first of %1 lanes; --lane N takes another, and --all-lanes with -o writes each</source>
        <translation>esta es la primera de %1 pistas; --lane N toma otra, y --all-lanes con -o escribe cada una</translation>
    </message>
    <message>
        <source>Write a label file or a project&apos;s lanes in another format.</source>
        <translation>Escribir un archivo de etiquetas o las pistas de un proyecto en otro formato.</translation>
    </message>
    <message>
        <source>Only this lane, counting from 1.</source>
        <translation>Solo esta pista, contando desde 1.</translation>
    </message>
    <message>
        <source>A file for each lane, where the format holds only one.</source>
        <translation>Un archivo por pista, si el formato solo admite una.</translation>
    </message>
    <message>
        <source>it holds no songs</source>
        <translation>no contiene canciones</translation>
    </message>
    <message>
        <source>no labels were found for it</source>
        <translation>no se encontraron sus etiquetas</translation>
    </message>
    <message>
        <source>no recording was found for it</source>
        <translation>no se encontró su grabación</translation>
    </message>
    <message>
        <source>Pair recordings with their labels in a manifest.</source>
        <translation>Emparejar grabaciones y etiquetas en un manifiesto.</translation>
    </message>
    <message>
        <source>give either --model or --estimates</source>
        <translation>indique --model o bien --estimates</translation>
    </message>
    <message>
        <source>Score a model, or another system&apos;s labels, on a corpus.</source>
        <translation>Evaluar un modelo, o las etiquetas de otro sistema, en un corpus.</translation>
    </message>
    <message>
        <source>Also write a report: .html, .csv or .json.</source>
        <translation>Escribir también un informe: .html, .csv o .json.</translation>
    </message>
    <message>
        <source>Score the label files in this folder.</source>
        <translation>Evaluar los archivos de etiquetas de esta carpeta.</translation>
    </message>
    <message>
        <source>Only the songs of this split.</source>
        <translation>Solo las canciones de esta partición.</translation>
    </message>
    <message>
        <source>features needs --kind and -o FILE.npy</source>
        <translation>features necesita --kind y -o ARCHIVO.npy</translation>
    </message>
    <message>
        <source>Write chroma as a NumPy array.</source>
        <translation>Escribir el croma como matriz de NumPy.</translation>
    </message>
    <message>
        <source>nnls or beatchroma.</source>
        <translation>nnls o beatchroma.</translation>
    </message>
    <message>
        <source>Beat chroma without spectral whitening.</source>
        <translation>Croma por pulsos sin blanqueo espectral.</translation>
    </message>
    <message>
        <source>The format of the result: %1.</source>
        <translation>El formato del resultado: %1.</translation>
    </message>
    <message>
        <source>Usage: chordline-cli COMMAND [options] ARGUMENTS</source>
        <translation>Uso: chordline-cli ORDEN [opciones] ARGUMENTOS</translation>
    </message>
    <message>
        <source>chordline-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>chordline-cli ORDEN --help lista las opciones de una orden.</translation>
    </message>
    <message>
        <source>a command is missing</source>
        <translation>falta una orden</translation>
    </message>
    <message>
        <source>“%1” is not a command</source>
        <translation>«%1» no es una orden</translation>
    </message>
    <message>
        <source>stopped; the same command resumes a network&apos;s training</source>
        <translation>detenido; la misma orden reanuda el entrenamiento de una red</translation>
    </message>
    <message>
        <source>there is no recipe called “%1”</source>
        <translation>no hay ninguna receta llamada «%1»</translation>
    </message>
    <message>
        <source>Reading songs</source>
        <translation>Leyendo canciones</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>MIREX&apos;s training call: a.wav has its labels in a.wav.txt.</source>
        <translation>La llamada de entrenamiento de MIREX: a.wav tiene sus etiquetas en a.wav.txt.</translation>
    </message>
    <message>
        <source>As for train. The default is ew1.</source>
        <translation>Como en train. Por omisión, ew1.</translation>
    </message>
    <message>
        <source>MIREX&apos;s test call, with the model trained in SCRATCH.</source>
        <translation>La llamada de prueba de MIREX, con el modelo entrenado en SCRATCH.</translation>
    </message>
    <message>
        <source>Use this model instead.</source>
        <translation>Usar este modelo en su lugar.</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>Cross-validate a model of chord sequences, album by album.</source>
        <translation>Validar un modelo de secuencias de acordes, álbum por álbum.</translation>
    </message>
    <message>
        <source>majmin, shorthand or harte.</source>
        <translation>majmin, shorthand o harte.</translation>
    </message>
    <message>
        <source>Count roots from each song&apos;s first key.</source>
        <translation>Contar las fundamentales desde la primera tonalidad de cada canción.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Uno de %1.</translation>
    </message>
    <message>
        <source>The N of the N-grams. The default is the best.</source>
        <translation>La N de los N-gramas. Por omisión, la mejor.</translation>
    </message>
    <message>
        <source>this folder could not be made</source>
        <translation>no se pudo crear esta carpeta</translation>
    </message>
    <message>
        <source>its result would replace that of %1</source>
        <translation>su resultado reemplazaría el de %1</translation>
    </message>
    <message>
        <source>give either -o or --out-dir</source>
        <translation>indique -o o bien --out-dir</translation>
    </message>
    <message>
        <source>--fixed goes with one source</source>
        <translation>--fixed va con una sola fuente</translation>
    </message>
    <message>
        <source>several sources need --out-dir</source>
        <translation>varias fuentes necesitan --out-dir</translation>
    </message>
    <message>
        <source>Write the chords of recordings or feature files.</source>
        <translation>Escribir los acordes de grabaciones o archivos de características.</translation>
    </message>
    <message>
        <source>Write a file for each source here.</source>
        <translation>Escribir aquí un archivo por fuente.</translation>
    </message>
    <message>
        <source>Keep these labels, and learn the rest of the song from them.</source>
        <translation>Conservar estas etiquetas y aprender de ellas el resto de la canción.</translation>
    </message>
    <message>
        <source>Pass over sources whose result is in --out-dir already.</source>
        <translation>Omitir las fuentes cuyo resultado ya está en --out-dir.</translation>
    </message>
    <message>
        <source>the paper is ellis or scholz</source>
        <translation>el artículo es ellis o scholz</translation>
    </message>
    <message>
        <source>Run a paper&apos;s experiments, and draw its figure.</source>
        <translation>Ejecutar los experimentos de un artículo y dibujar su figura.</translation>
    </message>
    <message>
        <source>The folder for the SVG files. The default is the current one.</source>
        <translation>La carpeta de los archivos SVG. Por omisión, la actual.</translation>
    </message>
    <message>
        <source>Compare two label files, or two folders of them.</source>
        <translation>Comparar dos archivos de etiquetas, o dos carpetas de ellos.</translation>
    </message>
    <message>
        <source>Print JSON, with scores as fractions from 0 to 1.</source>
        <translation>Mostrar JSON, con puntuaciones de 0 a 1.</translation>
    </message>
    <message>
        <source>Find a progression, such as &quot;ii V I&quot;, in any key in a folder of songs.</source>
        <translation>Buscar una progresión, como &quot;ii V I&quot;, en cualquier tonalidad en una carpeta.</translation>
    </message>
    <message>
        <source>--with and --without take any of: %1</source>
        <translation>--with y --without admiten: %1</translation>
    </message>
    <message>
        <source>--from goes with the recipe %1</source>
        <translation>--from va con la receta %1</translation>
    </message>
    <message>
        <source>--max-beats goes with the papers&apos; recipes, not with a network</source>
        <translation>--max-beats va con las recetas de los artículos, no con una red</translation>
    </message>
    <message>
        <source>train needs -o MODEL, or --cross-validate</source>
        <translation>train necesita -o MODELO, o --cross-validate</translation>
    </message>
    <message>
        <source>its folder does not exist or cannot be written to</source>
        <translation>su carpeta no existe o no admite escritura</translation>
    </message>
    <message>
        <source>Train a model on labelled songs.</source>
        <translation>Entrenar un modelo con canciones etiquetadas.</translation>
    </message>
    <message>
        <source>One of %1, or language. The default is network.</source>
        <translation>Uno de %1, o language. Por omisión, network.</translation>
    </message>
    <message>
        <source>Fine-tune this network.</source>
        <translation>Ajustar esta red.</translation>
    </message>
    <message>
        <source>The splits to learn from, or all. The default is train.</source>
        <translation>Las particiones de las que aprender, o all. Por omisión, train.</translation>
    </message>
    <message>
        <source>Use only the first beats of each song.</source>
        <translation>Usar solo los primeros pulsos de cada canción.</translation>
    </message>
    <message>
        <source>Add any of tuning, whitening, quad, prev, bass and transpositions, joined by commas.</source>
        <translation>Añadir tuning, whitening, quad, prev, bass o transpositions, separados por comas.</translation>
    </message>
    <message>
        <source>Leave out any of those.</source>
        <translation>Omitir cualquiera de ellos.</translation>
    </message>
    <message>
        <source>Do not keep the features of recordings for the next run.</source>
        <translation>No guardar las características de las grabaciones para la próxima vez.</translation>
    </message>
    <message>
        <source>The structured SVM&apos;s C.</source>
        <translation>La C de la SVM estructurada.</translation>
    </message>
    <message>
        <source>How long a network trains.</source>
        <translation>Cuánto se entrena una red.</translation>
    </message>
    <message>
        <source>A network&apos;s peak learning rate.</source>
        <translation>La tasa máxima de aprendizaje de una red.</translation>
    </message>
    <message>
        <source>The same seed gives the same model.</source>
        <translation>La misma semilla da el mismo modelo.</translation>
    </message>
    <message>
        <source>Print each step&apos;s loss on standard error.</source>
        <translation>Mostrar la pérdida de cada paso en la salida de errores.</translation>
    </message>
    <message>
        <source>Score the recipe over the manifest&apos;s folds instead of saving a model.</source>
        <translation>Evaluar la receta en los pliegues del manifiesto en vez de guardar un modelo.</translation>
    </message>
    <message>
        <source>it has no recording or features</source>
        <translation>no tiene grabación ni características</translation>
    </message>
    <message>
        <source>its labels seem to belong to another song</source>
        <translation>sus etiquetas parecen de otra canción</translation>
    </message>
    <message>
        <source>it has no labels</source>
        <translation>no tiene etiquetas</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>esa carpeta no existe</translation>
    </message>
    <message>
        <source>it has no estimate named %1.lab</source>
        <translation>no tiene ninguna estimación llamada %1.lab</translation>
    </message>
    <message>
        <source>it holds no label files</source>
        <translation>no contiene archivos de etiquetas</translation>
    </message>
    <message>
        <source>it is neither a file nor a built-in model (%1)</source>
        <translation>no es un archivo ni un modelo incorporado (%1)</translation>
    </message>
    <message>
        <source>Recognised</source>
        <translation>Reconocido</translation>
    </message>
    <message>
        <source>it is not a folder</source>
        <translation>no es una carpeta</translation>
    </message>
    <message>
        <source>it holds beat chroma, and NNLS chroma is needed</source>
        <translation>contiene croma por pulsos, y se necesita croma NNLS</translation>
    </message>
    <message>
        <source>it holds NNLS chroma, and beat chroma is needed</source>
        <translation>contiene croma NNLS, y se necesita croma por pulsos</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>it contains no sound that can be decoded</source>
        <translation>no contiene sonido que se pueda decodificar</translation>
    </message>
    <message>
        <source>it is not a sound or video file, or it is damaged</source>
        <translation>no es un archivo de sonido o vídeo, o está dañado</translation>
    </message>
    <message>
        <source>its %1 sound cannot be decoded</source>
        <translation>no se puede decodificar su sonido %1</translation>
    </message>
    <message>
        <source>its sample rate, %1 Hz, is not that of a recording</source>
        <translation>su frecuencia de muestreo, %1 Hz, no es la de una grabación</translation>
    </message>
    <message>
        <source>it is longer than %1 hours, the limit</source>
        <translation>dura más de %1 horas, el límite</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>No beats: a bar is two seconds</source>
        <translation>Sin pulsos: un compás son dos segundos</translation>
    </message>
    <message>
        <source>Capo %1</source>
        <translation>Cejilla %1</translation>
    </message>
    <message>
        <source>%1, as bars %2–%3</source>
        <translation>%1, como los compases %2–%3</translation>
    </message>
    <message>
        <source>a progression needs two different chords or more, such as ii V I or Am F C G</source>
        <translation>una progresión necesita al menos dos acordes distintos, como ii V I o Am F C G</translation>
    </message>
    <message>
        <source>wrong root</source>
        <translation>fundamental errónea</translation>
    </message>
    <message>
        <source>relative</source>
        <translation>relativo</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>homónimo</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>quinta</translation>
    </message>
    <message>
        <source>seventh or extension</source>
        <translation>séptima o extensión</translation>
    </message>
    <message>
        <source>bass</source>
        <translation>bajo</translation>
    </message>
    <message>
        <source>no chord</source>
        <translation>sin acorde</translation>
    </message>
    <message>
        <source>early boundary</source>
        <translation>límite temprano</translation>
    </message>
    <message>
        <source>late boundary</source>
        <translation>límite tardío</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correcto</translation>
    </message>
    <message>
        <source>it has more than %L1 chords, the limit</source>
        <translation>tiene más de %L1 acordes, el límite</translation>
    </message>
    <message>
        <source>its time is too large to be in seconds</source>
        <translation>su tiempo es demasiado grande para estar en segundos</translation>
    </message>
    <message>
        <source>entry %1: %2</source>
        <translation>entrada %1: %2</translation>
    </message>
    <message>
        <source>there is no chord after the time</source>
        <translation>no hay acorde tras el tiempo</translation>
    </message>
    <message>
        <source>“%1” is not a chord: %2</source>
        <translation>«%1» no es un acorde: %2</translation>
    </message>
    <message>
        <source>it ends at %1 s, before it starts at %2 s</source>
        <translation>termina en %1 s, antes de empezar en %2 s</translation>
    </message>
    <message>
        <source>it starts at %1 s, before the chord before it ends at %2 s</source>
        <translation>empieza en %1 s, antes de que el acorde anterior termine en %2 s</translation>
    </message>
    <message>
        <source>it holds Roman numerals (%1), not chord names</source>
        <translation>contiene números romanos (%1), no nombres de acordes</translation>
    </message>
    <message>
        <source>it holds labels that are not chords, such as %1</source>
        <translation>contiene etiquetas que no son acordes, como %1</translation>
    </message>
    <message>
        <source>Further rows that are wrong: %1</source>
        <translation>Más filas erróneas: %1</translation>
    </message>
    <message>
        <source>this beat is not later than the one before it</source>
        <translation>este pulso no es posterior al anterior</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto sin formato</translation>
    </message>
    <message>
        <source>it has more cells than the header has columns</source>
        <translation>tiene más celdas que columnas la cabecera</translation>
    </message>
    <message>
        <source>“%1” in the column %2 is not a number of cents</source>
        <translation>«%1» en la columna %2 no es un número de cents</translation>
    </message>
    <message>
        <source>it has no header row that names columns such as id, source and labels</source>
        <translation>no tiene cabecera con columnas como id, source y labels</translation>
    </message>
    <message>
        <source>it has no lane called “%1”</source>
        <translation>no tiene ninguna pista llamada «%1»</translation>
    </message>
    <message>
        <source>no song is in the split “%1”</source>
        <translation>ninguna canción está en la partición «%1»</translation>
    </message>
    <message>
        <source>its first column must hold rising beat times in seconds</source>
        <translation>su primera columna debe contener tiempos crecientes en segundos</translation>
    </message>
    <message>
        <source>a row of bothchroma must hold a time and 24 values</source>
        <translation>una fila de bothchroma debe contener un tiempo y 24 valores</translation>
    </message>
    <message>
        <source>frames must be 2048 samples apart at 44,100 Hz</source>
        <translation>las tramas deben distar 2048 muestras a 44 100 Hz</translation>
    </message>
    <message>
        <source>it holds no frames</source>
        <translation>no contiene tramas</translation>
    </message>
    <message>
        <source>it holds values that are negative or not numbers, so it is not chroma</source>
        <translation>contiene valores negativos o no numéricos, así que no es croma</translation>
    </message>
    <message>
        <source>it has %1 columns; NNLS chroma has 24, and beat chroma 13 or 25</source>
        <translation>tiene %1 columnas; el croma NNLS tiene 24, y el croma por pulsos, 13 o 25</translation>
    </message>
    <message>
        <source>it holds no labels</source>
        <translation>no contiene etiquetas</translation>
    </message>
    <message>
        <source>a row must hold a start, an end and a chord</source>
        <translation>una fila debe contener un inicio, un final y un acorde</translation>
    </message>
    <message>
        <source>it is not text, so it holds no labels</source>
        <translation>no es texto, así que no contiene etiquetas</translation>
    </message>
    <message>
        <source>it is a ChordPro song sheet, whose chords have no times</source>
        <translation>es una hoja ChordPro, cuyos acordes no tienen tiempos</translation>
    </message>
    <message>
        <source>its times are frames at a rate that it does not state; export it in seconds</source>
        <translation>sus tiempos son muestras a una frecuencia no indicada; expórtelo en segundos</translation>
    </message>
    <message>
        <source>Harte labels</source>
        <translation>Etiquetas de Harte</translation>
    </message>
    <message>
        <source>JAMS, with beats, key and sections</source>
        <translation>JAMS, con pulsos, tonalidad y secciones</translation>
    </message>
    <message>
        <source>Sonic Visualiser layer</source>
        <translation>Capa de Sonic Visualiser</translation>
    </message>
    <message>
        <source>Sonic Visualiser regions as CSV</source>
        <translation>Regiones de Sonic Visualiser en CSV</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Etiquetas de Audacity</translation>
    </message>
    <message>
        <source>Beat list</source>
        <translation>Lista de pulsos</translation>
    </message>
    <message>
        <source>there are no beats to write</source>
        <translation>no hay pulsos que escribir</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>pulsos</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>tonalidades</translation>
    </message>
    <message>
        <source>sections</source>
        <translation>secciones</translation>
    </message>
    <message>
        <source>it holds no chords, only %1</source>
        <translation>no contiene acordes, solo %1</translation>
    </message>
    <message>
        <source>no line starts with a time such as [01:23.45], so these lyrics cannot be placed</source>
        <translation>ninguna línea empieza con un tiempo como [01:23.45], así que no se puede situar la letra</translation>
    </message>
    <message>
        <source>it is not a Chordline model</source>
        <translation>no es un modelo de Chordline</translation>
    </message>
    <message>
        <source>it was made by a newer version of Chordline</source>
        <translation>se hizo con una versión más reciente de Chordline</translation>
    </message>
    <message>
        <source>the model is damaged</source>
        <translation>el modelo está dañado</translation>
    </message>
    <message>
        <source>it is not a NumPy array</source>
        <translation>no es una matriz de NumPy</translation>
    </message>
    <message>
        <source>features must be a two-dimensional array of little-endian floats</source>
        <translation>las características deben ser una matriz bidimensional de flotantes little-endian</translation>
    </message>
    <message>
        <source>it is cut short: its header promises %1 rows</source>
        <translation>está truncado: su cabecera promete %1 filas</translation>
    </message>
    <message>
        <source>“%1” is missing or wrong</source>
        <translation>«%1» falta o es incorrecto</translation>
    </message>
    <message>
        <source>it is not a Chordline project</source>
        <translation>no es un proyecto de Chordline</translation>
    </message>
    <message>
        <source>the project is damaged: %1</source>
        <translation>el proyecto está dañado: %1</translation>
    </message>
    <message>
        <source>what was read back differs from what was saved</source>
        <translation>lo leído difiere de lo guardado</translation>
    </message>
    <message>
        <source>it does not start with a time after that of the line before</source>
        <translation>no empieza con un tiempo posterior al de la línea anterior</translation>
    </message>
    <message>
        <source>this point has no frame, or its layer no sample rate</source>
        <translation>este punto no tiene muestra, o su capa no tiene frecuencia de muestreo</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>el XML está dañado: %1</translation>
    </message>
    <message>
        <source>“%1” does not start with a time</source>
        <translation>«%1» no empieza con un tiempo</translation>
    </message>
    <message>
        <source>no row starts with a time, so this is not a list of labels</source>
        <translation>ninguna fila empieza con un tiempo, así que no es una lista de etiquetas</translation>
    </message>
    <message>
        <source>“%1” is not a degree; degrees run from 1 to 13, after any b or #</source>
        <translation>«%1» no es un grado; los grados van de 1 a 13, tras b o # si los hay</translation>
    </message>
    <message>
        <source>a quality such as maj or min7 must follow the colon</source>
        <translation>tras los dos puntos debe ir un tipo como maj o min7</translation>
    </message>
    <message>
        <source>“%1” is not a Harte quality</source>
        <translation>«%1» no es un tipo de Harte</translation>
    </message>
    <message>
        <source>the list of degrees must end with a closing bracket</source>
        <translation>la lista de grados debe cerrarse con un paréntesis</translation>
    </message>
    <message>
        <source>“%1” is not a root; a root is a letter from A to G, then any b or #</source>
        <translation>«%1» no es una fundamental; esta es una letra de A a G, seguida de b o #</translation>
    </message>
    <message>
        <source>“2” can mean sus2 or add9; type one of those</source>
        <translation>«2» puede ser sus2 o add9; escriba uno de ellos</translation>
    </message>
    <message>
        <source>“alt” names no fixed notes; say which, as in 7b9 or 7#5</source>
        <translation>«alt» no fija las notas; indique cuáles, como en 7b9 o 7#5</translation>
    </message>
    <message>
        <source>a degree such as 9 must follow</source>
        <translation>debe seguir un grado, como 9</translation>
    </message>
    <message>
        <source>“%1” is not part of a chord name</source>
        <translation>«%1» no forma parte de un nombre de acorde</translation>
    </message>
    <message>
        <source>after the slash comes a bass note or a degree, not “%1”</source>
        <translation>tras la barra va un bajo o un grado, no «%1»</translation>
    </message>
    <message>
        <source>%1 minor</source>
        <translation>%1 menor</translation>
    </message>
    <message>
        <source>%1 major</source>
        <translation>%1 mayor</translation>
    </message>
    <message>
        <source>a chord starts with a note name, N for no chord or X for unknown</source>
        <translation>un acorde empieza por una nota, N si no hay acorde o X si se desconoce</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>Guitarra</translation>
    </message>
    <message>
        <source>Ukulele</source>
        <translation>Ukelele</translation>
    </message>
    <message>
        <source>Piano</source>
        <translation>Piano</translation>
    </message>
    <message>
        <source>Guitar, drop D</source>
        <translation>Guitarra, drop D</translation>
    </message>
    <message>
        <source>Guitar, DADGAD</source>
        <translation>Guitarra, DADGAD</translation>
    </message>
    <message>
        <source>Guitar, open G</source>
        <translation>Guitarra, Sol abierto</translation>
    </message>
    <message>
        <source>Guitar, open D</source>
        <translation>Guitarra, Re abierto</translation>
    </message>
    <message>
        <source>Baritone ukulele</source>
        <translation>Ukelele barítono</translation>
    </message>
    <message>
        <source>this is not a model of chord sequences</source>
        <translation>esto no es un modelo de secuencias de acordes</translation>
    </message>
    <message>
        <source>cross-validation needs songs with chords in at least three albums or folds</source>
        <translation>la validación cruzada necesita canciones con acordes en al menos tres álbumes o pliegues</translation>
    </message>
    <message>
        <source>“%1” is not a kind of network block</source>
        <translation>«%1» no es un tipo de bloque de red</translation>
    </message>
    <message>
        <source>a network cannot have %1 channels</source>
        <translation>una red no puede tener %1 canales</translation>
    </message>
    <message>
        <source>the model&apos;s weights do not fit its settings</source>
        <translation>los pesos del modelo no corresponden a sus ajustes</translation>
    </message>
    <message>
        <source>these features have no 100 Hz band, which this model needs</source>
        <translation>a estas características les falta la banda de 100 Hz que este modelo necesita</translation>
    </message>
    <message>
        <source>a model of the kind “%1” does not recognise chords</source>
        <translation>un modelo del tipo «%1» no reconoce acordes</translation>
    </message>
    <message>
        <source>Overall, %</source>
        <translation>Global, %</translation>
    </message>
    <message>
        <source>% of each reference</source>
        <translation>% de cada referencia</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Songs, %</source>
        <translation>Canciones, %</translation>
    </message>
    <message>
        <source>%1 less %2: %3 points of %4 (95% interval %5 to %6)</source>
        <translation>%1 menos %2: %3 puntos de %4 (intervalo del 95 %: de %5 a %6)</translation>
    </message>
    <message>
        <source>Kinds of error</source>
        <translation>Tipos de error</translation>
    </message>
    <message>
        <source>% of the time</source>
        <translation>% del tiempo</translation>
    </message>
    <message>
        <source>By quality</source>
        <translation>Por tipo</translation>
    </message>
    <message>
        <source>By root interval</source>
        <translation>Por intervalo</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>found</source>
        <translation>hallado</translation>
    </message>
    <message>
        <source>root only</source>
        <translation>solo fundamental</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>perdido</translation>
    </message>
    <message>
        <source>Seconds after the reference&apos;s change</source>
        <translation>Segundos tras el cambio de la referencia</translation>
    </message>
    <message>
        <source>Changes of chord</source>
        <translation>Cambios de acorde</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditivo</translation>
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
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Smoothing (a missing bar is infinite)</source>
        <translation>Suavizado (una barra ausente es infinita)</translation>
    </message>
    <message>
        <source>Bits a chord</source>
        <translation>Bits por acorde</translation>
    </message>
    <message>
        <source>train</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>test</source>
        <translation>prueba</translation>
    </message>
    <message>
        <source>test, seen</source>
        <translation>prueba, vistos</translation>
    </message>
    <message>
        <source>test, unseen</source>
        <translation>prueba, no vistos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>you do not have permission to read it</source>
        <translation>no tiene permiso para leerlo</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB, the limit for this kind of file</source>
        <translation>supera los %1 MiB, el límite para este tipo de archivo</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>el archivo está dañado: %1</translation>
    </message>
    <message>
        <source>it could not be written (%1)</source>
        <translation>no se pudo escribir (%1)</translation>
    </message>
    <message>
        <source>a part of Chordline could not be loaded (%1)</source>
        <translation>no se pudo cargar una parte de Chordline (%1)</translation>
    </message>
    <message>
        <source>cross-validation needs a fold column with at least two values</source>
        <translation>la validación cruzada necesita una columna fold con al menos dos valores</translation>
    </message>
    <message>
        <source>this checkpoint is from a training with other songs or settings; remove it to start afresh</source>
        <translation>este punto de control es de un entrenamiento con otras canciones o ajustes; bórrelo para empezar de nuevo</translation>
    </message>
    <message>
        <source>only a network can be fine-tuned; train the papers&apos; models afresh</source>
        <translation>solo se puede ajustar una red; entrene de nuevo los modelos de los artículos</translation>
    </message>
    <message>
        <source>%1 songs are too few: training needs at least %2, so that one can be held out</source>
        <translation>%1 canciones son pocas: se necesitan al menos %2 para poder reservar una</translation>
    </message>
    <message>
        <source>it is too short to learn from</source>
        <translation>es demasiado corto para aprender de él</translation>
    </message>
    <message>
        <source>beats are learned from recordings, not from features</source>
        <translation>los pulsos se aprenden de grabaciones, no de características</translation>
    </message>
    <message>
        <source>none of its chords is checked or known</source>
        <translation>ninguno de sus acordes está revisado ni se conoce</translation>
    </message>
    <message>
        <source>no beat of these songs has a label to learn from</source>
        <translation>ningún pulso de estas canciones tiene una etiqueta de la que aprender</translation>
    </message>
    <message>
        <source>it has no songs to learn from</source>
        <translation>no tiene canciones de las que aprender</translation>
    </message>
    <message>
        <source>The song&apos;s chords on the circle of fifths</source>
        <translation>Los acordes de la canción en el círculo de quintas</translation>
    </message>
    <message>
        <source>none</source>
        <translation>no hay</translation>
    </message>
    <message>
        <source>Recurring progressions</source>
        <translation>Progresiones recurrentes</translation>
    </message>
    <message>
        <source>From outside the key</source>
        <translation>Ajenos a la tonalidad</translation>
    </message>
    <message>
        <source>Changes of key</source>
        <translation>Cambios de tonalidad</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>Parte del tiempo</translation>
    </message>
    <message>
        <source>Harmony</source>
        <translation>Armonía</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Strength of the partials</source>
        <translation>Fuerza de los parciales</translation>
    </message>
    <message>
        <source>Cents from the notes of A = 440 Hz</source>
        <translation>Cents respecto a las notas de La = 440 Hz</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>afinación</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>Abrir un modelo</translation>
    </message>
    <message>
        <source>Rename Lane</source>
        <translation>Renombrar la pista</translation>
    </message>
    <message>
        <source>Rename lane</source>
        <translation>Renombrar la pista</translation>
    </message>
    <message>
        <source>Section from %1</source>
        <translation>Sección desde %1</translation>
    </message>
    <message>
        <source>Name section</source>
        <translation>Nombrar la sección</translation>
    </message>
    <message>
        <source>The whole song</source>
        <translation>Toda la canción</translation>
    </message>
    <message>
        <source>From %1 until the next change</source>
        <translation>Desde %1 hasta el siguiente cambio</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Tonalidad</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Para</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tonalidad</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Fijar la tonalidad</translation>
    </message>
    <message>
        <source>&amp;Estimate it from the recording</source>
        <translation>&amp;Estimarla de la grabación</translation>
    </message>
    <message>
        <source> cents</source>
        <translation> cents</translation>
    </message>
    <message>
        <source>A = %L1 Hz</source>
        <translation>La = %L1 Hz</translation>
    </message>
    <message>
        <source>&amp;Tuning</source>
        <translation>&amp;Afinación</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Afinación</translation>
    </message>
    <message>
        <source>Set tuning</source>
        <translation>Fijar la afinación</translation>
    </message>
    <message>
        <source>Major and minor triads</source>
        <translation>Tríadas mayores y menores</translation>
    </message>
    <message>
        <source>Triads and sevenths</source>
        <translation>Tríadas y séptimas</translation>
    </message>
    <message>
        <source>Any chord</source>
        <translation>Cualquier acorde</translation>
    </message>
    <message>
        <source>&amp;Annotator</source>
        <translation>&amp;Anotador</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>&amp;Vocabulary</source>
        <translation>&amp;Vocabulario</translation>
    </message>
    <message>
        <source>The recogniser keeps to it, and other labels are flagged.</source>
        <translation>El reconocedor se ciñe a él, y las demás etiquetas se señalan.</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Ajustes del proyecto</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Ajustes del proyecto</translation>
    </message>
    <message>
        <source>Tune to %1 Cents</source>
        <translation>Afinar a %1 cents</translation>
    </message>
    <message>
        <source>This recording lies %1 cents from A = 440 Hz, between two keys, so every chord may be a semitone out.</source>
        <translation>Esta grabación está a %1 cents de La = 440 Hz, entre dos tonalidades, así que cada acorde puede desviarse un semitono.</translation>
    </message>
    <message>
        <source>The labels of “%1” seem to belong to another song.</source>
        <translation>Las etiquetas de «%1» parecen de otra canción.</translation>
    </message>
    <message>
        <source>Align labels</source>
        <translation>Alinear etiquetas</translation>
    </message>
    <message>
        <source>Correct the Labels</source>
        <translation>Corregir las etiquetas</translation>
    </message>
    <message>
        <source>moved by %L1 s</source>
        <translation>desplazada %L1 s</translation>
    </message>
    <message>
        <source>stretched by %L1%</source>
        <translation>estirada un %L1 %</translation>
    </message>
    <message>
        <source>transposed by %1</source>
        <translation>transportada %1</translation>
    </message>
    <message>
        <source>“%1” fits this recording better %2.</source>
        <translation>«%1» encaja mejor en esta grabación %2.</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Exportar el cifrado</translation>
    </message>
    <message>
        <source>&amp;Left-Handed</source>
        <translation>Para &amp;zurdos</translation>
    </message>
    <message>
        <source>Chord Symbols (Em7)</source>
        <translation>Símbolos (Em7)</translation>
    </message>
    <message>
        <source>Harte Labels (E:min7)</source>
        <translation>Etiquetas de Harte (E:min7)</translation>
    </message>
    <message>
        <source>Roman Numerals (vi7)</source>
        <translation>Números romanos (vi7)</translation>
    </message>
    <message>
        <source>Nashville Numbers (6m7)</source>
        <translation>Números de Nashville (6m7)</translation>
    </message>
    <message>
        <source>Full Chords</source>
        <translation>Acordes completos</translation>
    </message>
    <message>
        <source>Simplify to Sevenths</source>
        <translation>Simplificar a séptimas</translation>
    </message>
    <message>
        <source>Simplify to Triads</source>
        <translation>Simplificar a tríadas</translation>
    </message>
    <message>
        <source>The Chart and the Sound</source>
        <translation>El cifrado y el sonido</translation>
    </message>
    <message>
        <source>Only the Chart</source>
        <translation>Solo el cifrado</translation>
    </message>
    <message>
        <source>Only the Sound</source>
        <translation>Solo el sonido</translation>
    </message>
    <message>
        <source>&amp;Instrument</source>
        <translation>&amp;Instrumento</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Nombres</translation>
    </message>
    <message>
        <source>&amp;Fold Identical Repeats</source>
        <translation>&amp;Plegar repeticiones idénticas</translation>
    </message>
    <message>
        <source>Transpose &amp;Up</source>
        <translation>Transportar &amp;arriba</translation>
    </message>
    <message>
        <source>Transpose &amp;Down</source>
        <translation>Transportar a&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;What Is Transposed</source>
        <translation>&amp;Qué se transporta</translation>
    </message>
    <message>
        <source>Capo a Fret Higher</source>
        <translation>Cejilla un traste más arriba</translation>
    </message>
    <message>
        <source>Capo a Fret Lower</source>
        <translation>Cejilla un traste más abajo</translation>
    </message>
    <message>
        <source>Capo for the &amp;Easiest Shapes</source>
        <translation>Cejilla para las posiciones más &amp;fáciles</translation>
    </message>
    <message>
        <source>&amp;Loop This Section</source>
        <translation>&amp;Repetir esta sección</translation>
    </message>
    <message>
        <source>Count In a &amp;Bar</source>
        <translation>Contar un compás de &amp;entrada</translation>
    </message>
    <message>
        <source>Play at &amp;A = 440 Hz</source>
        <translation>Reproducir a &amp;La = 440 Hz</translation>
    </message>
    <message>
        <source>&amp;Correct This Chord</source>
        <translation>&amp;Corregir este acorde</translation>
    </message>
    <message>
        <source>Write a Cue Above This Bar…</source>
        <translation>Escribir una indicación sobre este compás…</translation>
    </message>
    <message>
        <source>Find a Pro&amp;gression in a Folder…</source>
        <translation>Buscar una pro&amp;gresión en una carpeta…</translation>
    </message>
    <message>
        <source>E&amp;xport Chart…</source>
        <translation>E&amp;xportar el cifrado…</translation>
    </message>
    <message>
        <source>&amp;Print Chart…</source>
        <translation>I&amp;mprimir el cifrado…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Start a Beat Earlier</source>
        <translation>Empezar un pulso antes</translation>
    </message>
    <message>
        <source>Start a Beat Later</source>
        <translation>Empezar un pulso después</translation>
    </message>
    <message>
        <source>Start 10 ms Earlier</source>
        <translation>Empezar 10 ms antes</translation>
    </message>
    <message>
        <source>Start 10 ms Later</source>
        <translation>Empezar 10 ms después</translation>
    </message>
    <message>
        <source>End a Beat Earlier</source>
        <translation>Terminar un pulso antes</translation>
    </message>
    <message>
        <source>End a Beat Later</source>
        <translation>Terminar un pulso después</translation>
    </message>
    <message>
        <source>End 10 ms Earlier</source>
        <translation>Terminar 10 ms antes</translation>
    </message>
    <message>
        <source>End 10 ms Later</source>
        <translation>Terminar 10 ms después</translation>
    </message>
    <message>
        <source>Take Alternative %1</source>
        <translation>Tomar la alternativa %1</translation>
    </message>
    <message>
        <source>Hear Alternative %1</source>
        <translation>Oír la alternativa %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Remove the &amp;Label</source>
        <translation>Quitar la &amp;etiqueta</translation>
    </message>
    <message>
        <source>&amp;Split at the Playhead</source>
        <translation>Di&amp;vidir en el cursor</translation>
    </message>
    <message>
        <source>&amp;Join with the Previous Chord</source>
        <translation>&amp;Unir al acorde anterior</translation>
    </message>
    <message>
        <source>&amp;Quantise to the Grid</source>
        <translation>Cuanti&amp;zar a la rejilla</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>Despla&amp;zar</translation>
    </message>
    <message>
        <source>Snap to &amp;Beats, Half Beats or Nothing</source>
        <translation>&amp;Ajustar a pulsos, medios pulsos o nada</translation>
    </message>
    <message>
        <source>Transpose the Selection Up</source>
        <translation>Transportar la selección hacia arriba</translation>
    </message>
    <message>
        <source>Transpose the Selection Down</source>
        <translation>Transportar la selección hacia abajo</translation>
    </message>
    <message>
        <source>&amp;Find and Replace a Chord…</source>
        <translation>&amp;Buscar y reemplazar un acorde…</translation>
    </message>
    <message>
        <source>&amp;Edit the Label</source>
        <translation>&amp;Editar la etiqueta</translation>
    </message>
    <message>
        <source>&amp;Pick a Chord…</source>
        <translation>E&amp;legir un acorde…</translation>
    </message>
    <message>
        <source>&amp;Alternatives</source>
        <translation>&amp;Alternativas</translation>
    </message>
    <message>
        <source>Write a &amp;Note</source>
        <translation>Escribir una &amp;nota</translation>
    </message>
    <message>
        <source>&amp;Confirm and Move On</source>
        <translation>&amp;Confirmar y seguir</translation>
    </message>
    <message>
        <source>Mark as &amp;Unchecked</source>
        <translation>&amp;Marcar como no revisado</translation>
    </message>
    <message>
        <source>Go to the Most &amp;Doubtful Chord</source>
        <translation>Ir al acorde más &amp;dudoso</translation>
    </message>
    <message>
        <source>Go to the Next Unchecked Chord</source>
        <translation>Ir al siguiente acorde sin revisar</translation>
    </message>
    <message>
        <source>Go to the Next &amp;Surprising Chord</source>
        <translation>Ir al siguiente acorde &amp;sorprendente</translation>
    </message>
    <message>
        <source>Apply to &amp;Repeats…</source>
        <translation>Aplicar a las &amp;repeticiones…</translation>
    </message>
    <message>
        <source>&amp;Learn from Corrections</source>
        <translation>A&amp;prender de las correcciones</translation>
    </message>
    <message>
        <source>Re&amp;view What That Changed</source>
        <translation>Re&amp;visar lo que cambió</translation>
    </message>
    <message>
        <source>Keep &amp;Only the One Fix</source>
        <translation>Conservar s&amp;olo esa corrección</translation>
    </message>
    <message>
        <source>&amp;Next Chord</source>
        <translation>Acorde &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Chord</source>
        <translation>Acorde &amp;anterior</translation>
    </message>
    <message>
        <source>Next Beat</source>
        <translation>Pulso siguiente</translation>
    </message>
    <message>
        <source>Previous Beat</source>
        <translation>Pulso anterior</translation>
    </message>
    <message>
        <source>Next Bar</source>
        <translation>Compás siguiente</translation>
    </message>
    <message>
        <source>Previous Bar</source>
        <translation>Compás anterior</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>&amp;Final</translation>
    </message>
    <message>
        <source>Lane Above</source>
        <translation>Pista de arriba</translation>
    </message>
    <message>
        <source>Lane Below</source>
        <translation>Pista de abajo</translation>
    </message>
    <message>
        <source>Select to the Next Beat</source>
        <translation>Seleccionar hasta el pulso siguiente</translation>
    </message>
    <message>
        <source>Select to the Previous Beat</source>
        <translation>Seleccionar hasta el pulso anterior</translation>
    </message>
    <message>
        <source>Select to the Next Chord</source>
        <translation>Seleccionar hasta el acorde siguiente</translation>
    </message>
    <message>
        <source>Select to the Previous Chord</source>
        <translation>Seleccionar hasta el acorde anterior</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Clear the Selection</source>
        <translation>&amp;Quitar la selección</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>A consensus needs two lanes that people made or checked.</source>
        <translation>Un consenso necesita dos pistas hechas o revisadas por personas.</translation>
    </message>
    <message>
        <source>Add consensus</source>
        <translation>Añadir consenso</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Consenso</translation>
    </message>
    <message>
        <source>Use This Lane as the &amp;Reference</source>
        <translation>Usar esta pista como &amp;referencia</translation>
    </message>
    <message>
        <source>Add a &amp;Consensus Lane</source>
        <translation>Añadir una pista de &amp;consenso</translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation>Diferencia &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Difference</source>
        <translation>Diferencia &amp;anterior</translation>
    </message>
    <message>
        <source>Next Difference by Cos&amp;t</source>
        <translation>Diferencia siguiente por cos&amp;te</translation>
    </message>
    <message>
        <source>Hear the Reference&apos;s Chord</source>
        <translation>Oír el acorde de la referencia</translation>
    </message>
    <message>
        <source>Hear the Other Chord</source>
        <translation>Oír el otro acorde</translation>
    </message>
    <message>
        <source>&amp;Scores and Evidence</source>
        <translation>&amp;Puntuaciones e indicios</translation>
    </message>
    <message>
        <source>Open &amp;Folders…</source>
        <translation>Abrir &amp;carpetas…</translation>
    </message>
    <message>
        <source>&amp;Open a Manifest…</source>
        <translation>&amp;Abrir un manifiesto…</translation>
    </message>
    <message>
        <source>&amp;Save Manifest…</source>
        <translation>&amp;Guardar el manifiesto…</translation>
    </message>
    <message>
        <source>Score &amp;With</source>
        <translation>E&amp;valuar con</translation>
    </message>
    <message>
        <source>&amp;Compare With</source>
        <translation>Com&amp;parar con</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>E&amp;xportar resultados…</translation>
    </message>
    <message>
        <source>&amp;Align All Labels…</source>
        <translation>A&amp;linear todas las etiquetas…</translation>
    </message>
    <message>
        <source>Save and Open the &amp;Next Unfinished Song</source>
        <translation>Guardar y abrir la &amp;siguiente canción pendiente</translation>
    </message>
    <message>
        <source>&amp;Train a Model…</source>
        <translation>&amp;Entrenar un modelo…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modelos…</translation>
    </message>
    <message>
        <source>Add lane</source>
        <translation>Añadir pista</translation>
    </message>
    <message>
        <source>My labels</source>
        <translation>Mis etiquetas</translation>
    </message>
    <message>
        <source>Move lane</source>
        <translation>Mover la pista</translation>
    </message>
    <message>
        <source>Show or hide lane</source>
        <translation>Mostrar u ocultar la pista</translation>
    </message>
    <message>
        <source>Blind mode</source>
        <translation>Modo ciego</translation>
    </message>
    <message>
        <source>Tap beats</source>
        <translation>Marcar pulsos</translation>
    </message>
    <message>
        <source>Hide lane</source>
        <translation>Ocultar la pista</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>Quitar la pista</translation>
    </message>
    <message>
        <source>New &amp;Empty Lane</source>
        <translation>Nueva pista &amp;vacía</translation>
    </message>
    <message>
        <source>New Lane from the Re&amp;cogniser</source>
        <translation>Nueva pista del re&amp;conocedor</translation>
    </message>
    <message>
        <source>&amp;Duplicate This Lane</source>
        <translation>&amp;Duplicar esta pista</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ocultar</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Remove This Lane</source>
        <translation>&amp;Quitar esta pista</translation>
    </message>
    <message>
        <source>&amp;Add a Beat at the Playhead</source>
        <translation>&amp;Añadir un pulso en el cursor</translation>
    </message>
    <message>
        <source>Restore beats</source>
        <translation>Restaurar los pulsos</translation>
    </message>
    <message>
        <source>&amp;Halve the Tempo</source>
        <translation>Tempo a la &amp;mitad</translation>
    </message>
    <message>
        <source>&amp;Double the Tempo</source>
        <translation>&amp;Duplicar el tempo</translation>
    </message>
    <message>
        <source>&amp;Move the Bar Lines a Beat Later</source>
        <translation>Mover las &amp;barras un pulso después</translation>
    </message>
    <message>
        <source>M&amp;etre</source>
        <translation>&amp;Compás</translation>
    </message>
    <message>
        <source>&amp;Tap a Beat</source>
        <translation>Marcar un &amp;pulso</translation>
    </message>
    <message>
        <source>Start a &amp;Bar Here</source>
        <translation>&amp;Empezar un compás aquí</translation>
    </message>
    <message>
        <source>&amp;Remove the Nearest Beat</source>
        <translation>&amp;Quitar el pulso más cercano</translation>
    </message>
    <message>
        <source>Move the Nearest Beat 10 ms Earlier</source>
        <translation>Adelantar 10 ms el pulso más cercano</translation>
    </message>
    <message>
        <source>Move the Nearest Beat 10 ms Later</source>
        <translation>Retrasar 10 ms el pulso más cercano</translation>
    </message>
    <message>
        <source>Re&amp;store the Beats That Were Heard</source>
        <translation>&amp;Restaurar los pulsos detectados</translation>
    </message>
    <message>
        <source>Remove section</source>
        <translation>Quitar la sección</translation>
    </message>
    <message>
        <source>&amp;Analyse Again</source>
        <translation>&amp;Analizar de nuevo</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>Analizar de nuevo</translation>
    </message>
    <message>
        <source>&amp;Blind Mode</source>
        <translation>Modo &amp;ciego</translation>
    </message>
    <message>
        <source>&amp;Key…</source>
        <translation>&amp;Tonalidad…</translation>
    </message>
    <message>
        <source>&amp;Tuning…</source>
        <translation>A&amp;finación…</translation>
    </message>
    <message>
        <source>A&amp;lign Labels…</source>
        <translation>A&amp;linear etiquetas…</translation>
    </message>
    <message>
        <source>Start or Rename a &amp;Section Here…</source>
        <translation>Empezar o renombrar una &amp;sección aquí…</translation>
    </message>
    <message>
        <source>&amp;Remove This Section</source>
        <translation>&amp;Quitar esta sección</translation>
    </message>
    <message>
        <source>Annotator, &amp;Model and Vocabulary…</source>
        <translation>Anotador, &amp;modelo y vocabulario…</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>The language changes at the next start. The translations are machine-made.</source>
        <translation>El idioma cambia en el próximo inicio. Las traducciones son automáticas.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>Open the &amp;Demo Song</source>
        <translation>Abrir la canción de &amp;muestra</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Guardar el proyecto</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Guardar el proyecto c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Locate Recording…</source>
        <translation>&amp;Localizar la grabación…</translation>
    </message>
    <message>
        <source>&amp;Import Labels or Lyrics…</source>
        <translation>&amp;Importar etiquetas o letra…</translation>
    </message>
    <message>
        <source>&amp;Export This Lane…</source>
        <translation>&amp;Exportar esta pista…</translation>
    </message>
    <message>
        <source>Export All La&amp;nes…</source>
        <translation>Exportar &amp;todas las pistas…</translation>
    </message>
    <message>
        <source>&amp;Close Song</source>
        <translation>&amp;Cerrar la canción</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Cifrado</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Selection</source>
        <translation>Ajustar a la &amp;selección</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Whole Song</source>
        <translation>Ajustar a t&amp;oda la canción</translation>
    </message>
    <message>
        <source>Lane as a &amp;Table</source>
        <translation>Pista como &amp;tabla</translation>
    </message>
    <message>
        <source>&amp;Chroma</source>
        <translation>&amp;Croma</translation>
    </message>
    <message>
        <source>&amp;Pitch Spectrogram</source>
        <translation>Es&amp;pectrograma de alturas</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>Pa&amp;nel siguiente</translation>
    </message>
    <message>
        <source>Chord Na&amp;mes</source>
        <translation>No&amp;mbres de acordes</translation>
    </message>
    <message>
        <source>&amp;Everyday (Em7/G)</source>
        <translation>&amp;Habituales (Em7/G)</translation>
    </message>
    <message>
        <source>&amp;Harte (E:min7/b3)</source>
        <translation>H&amp;arte (E:min7/b3)</translation>
    </message>
    <message>
        <source>E&amp;nglish Notes (B♭, B)</source>
        <translation>Notas &amp;inglesas (B♭, B)</translation>
    </message>
    <message>
        <source>&amp;German Notes (B, H)</source>
        <translation>Notas a&amp;lemanas (B, H)</translation>
    </message>
    <message>
        <source>&amp;Do Re Mi</source>
        <translation>&amp;Do Re Mi</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>Aspe&amp;cto</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>Play This &amp;Chord</source>
        <translation>Reproducir este &amp;acorde</translation>
    </message>
    <message>
        <source>&amp;Loop the Selection</source>
        <translation>Repetir la &amp;selección</translation>
    </message>
    <message>
        <source>&amp;Hear the Chords</source>
        <translation>&amp;Oír los acordes</translation>
    </message>
    <message>
        <source>Hear a Clic&amp;k</source>
        <translation>Oír un &amp;clic</translation>
    </message>
    <message>
        <source>Le&amp;vels…</source>
        <translation>Ni&amp;veles…</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más rá&amp;pido</translation>
    </message>
    <message>
        <source>&amp;Normal Speed</source>
        <translation>Velocidad &amp;normal</translation>
    </message>
    <message>
        <source>About Chordline</source>
        <translation>Acerca de Chordline</translation>
    </message>
    <message>
        <source>Chordline %1

Free software under the GNU General Public License, version 3 or later.

It builds on the work of Ellis and Weller, Mauch and Dixon, and Harte, and its models learned from the McGill Billboard, Isophonics and POP909 data.</source>
        <translation>Chordline %1

Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior.

Se basa en los trabajos de Ellis y Weller, Mauch y Dixon, y Harte, y sus modelos aprendieron de los datos de McGill Billboard, Isophonics y POP909. Esta traducción es automática.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Buscar una orden…</translation>
    </message>
    <message>
        <source>&amp;About Chordline</source>
        <translation>&amp;Acerca de Chordline</translation>
    </message>
    <message>
        <source>typed, checked</source>
        <translation>escrito, revisado</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>escrito</translation>
    </message>
    <message>
        <source>imported, checked</source>
        <translation>importado, revisado</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importado</translation>
    </message>
    <message>
        <source>recognised, checked</source>
        <translation>reconocido, revisado</translation>
    </message>
    <message>
        <source>recognised, not checked</source>
        <translation>reconocido, sin revisar</translation>
    </message>
    <message>
        <source>180 Beatles songs</source>
        <translation>180 canciones de los Beatles</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Billboard songs and rendered music</source>
        <translation>Canciones de Billboard y música sintetizada</translation>
    </message>
    <message>
        <source>ew3: Ellis and Weller&apos;s SVM, in all keys</source>
        <translation>ew3: la SVM de Ellis y Weller, en todas las tonalidades</translation>
    </message>
    <message>
        <source>ew4: their SVM, without transposed copies</source>
        <translation>ew4: su SVM, sin copias transportadas</translation>
    </message>
    <message>
        <source>hmm: their Gaussian baseline</source>
        <translation>hmm: su modelo gaussiano de base</translation>
    </message>
    <message>
        <source>Chord sequences</source>
        <translation>Secuencias de acordes</translation>
    </message>
    <message>
        <source>Billboard songs</source>
        <translation>Canciones de Billboard</translation>
    </message>
    <message>
        <source>Change model</source>
        <translation>Cambiar de modelo</translation>
    </message>
    <message>
        <source>a cell starts with a quotation mark that is never closed</source>
        <translation>una celda empieza con unas comillas que nunca se cierran</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>Exportar etiquetas</translation>
    </message>
    <message>
        <source>%1 of these %2 chords are the recogniser&apos;s, and nobody has checked them.</source>
        <translation>%1 de estos %2 acordes son del reconocedor, y nadie los ha revisado.</translation>
    </message>
    <message>
        <source>For ground truth, write those as X (unknown), which scoring leaves out.</source>
        <translation>Para datos de referencia, escríbalos como X (desconocido), que la evaluación omite.</translation>
    </message>
    <message>
        <source>Write Them as They &amp;Are</source>
        <translation>Escribirlos &amp;tal cual</translation>
    </message>
    <message>
        <source>Write Them as &amp;X</source>
        <translation>Escribirlos como &amp;X</translation>
    </message>
    <message>
        <source>it exists already; choose another name</source>
        <translation>ya existe; elija otro nombre</translation>
    </message>
    <message>
        <source>Score with the &amp;Default Model</source>
        <translation>Evaluar con el modelo pre&amp;determinado</translation>
    </message>
    <message>
        <source>sound at %1 Hz cannot be resampled</source>
        <translation>no se puede remuestrear sonido a %1 Hz</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ActionTable</name>
    <message>
        <source>%1 begins a chord, so no command can have it.</source>
        <translation>Con %1 empieza un acorde, así que ninguna orden puede usarla.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::AlignPanel</name>
    <message>
        <source>Each change&apos;s distance from its nearest beat</source>
        <translation>Distancia de cada cambio al pulso más cercano</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Find Offset and Speed</source>
        <translation>Hallar desfase y velocidad</translation>
    </message>
    <message>
        <source>Follow Drift Too</source>
        <translation>Seguir la deriva</translation>
    </message>
    <message>
        <source>Original Times</source>
        <translation>Tiempos originales</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Semitones</source>
        <translation>Semitonos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Drag the lane to shift it, or a boundary to pin it.</source>
        <translation>Arrastre la pista para moverla, o un límite para fijarlo.</translation>
    </message>
    <message>
        <source>These labels seem to belong to another song.</source>
        <translation>Estas etiquetas parecen de otra canción.</translation>
    </message>
    <message>
        <source>The original times fit already.</source>
        <translation>Los tiempos originales ya encajan.</translation>
    </message>
    <message>
        <source>Confidence %1%.</source>
        <translation>Confianza del %1 %.</translation>
    </message>
    <message>
        <source>Roots agree with the recogniser %1% of the time.</source>
        <translation>Las fundamentales coinciden con el reconocedor el %1 % del tiempo.</translation>
    </message>
    <message>
        <source>As a change of tape speed, that is %1 cents.</source>
        <translation>Como cambio de velocidad de cinta, son %1 cents.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>After the beat, s</source>
        <translation>Tras el pulso, s</translation>
    </message>
    <message>
        <source>After the heard change, s</source>
        <translation>Tras el cambio oído, s</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>deriva</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Aligner</name>
    <message>
        <source>Align labels</source>
        <translation>Alinear etiquetas</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Alineando</translation>
    </message>
</context>
<context>
    <name>chordline::ui::AudioOutput</name>
    <message>
        <source>No sound: no output device was found. On Linux, PulseAudio or PipeWire has to be running.</source>
        <translation>Sin sonido: no hay dispositivo de salida. En Linux debe estar en marcha PulseAudio o PipeWire.</translation>
    </message>
    <message>
        <source>No sound: the output device stopped working. Press Play to try again.</source>
        <translation>Sin sonido: el dispositivo de salida dejó de funcionar. Pulse Reproducir para reintentarlo.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CellEditor</name>
    <message>
        <source>Chord name</source>
        <translation>Nombre del acorde</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChartPage</name>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Transpose %1</source>
        <translation>Transportar %1</translation>
    </message>
    <message>
        <source>Capo %1</source>
        <translation>Cejilla %1</translation>
    </message>
    <message>
        <source>No capo</source>
        <translation>Sin cejilla</translation>
    </message>
    <message>
        <source>Easier with capo %1</source>
        <translation>Más fácil con cejilla %1</translation>
    </message>
    <message>
        <source>Easier without</source>
        <translation>Más fácil sin ella</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChartSheet</name>
    <message>
        <source>Chart</source>
        <translation>Cifrado</translation>
    </message>
    <message>
        <source>Above bar %1</source>
        <translation>Sobre el compás %1</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Indicación</translation>
    </message>
    <message>
        <source>Write a cue</source>
        <translation>Escribir una indicación</translation>
    </message>
    <message>
        <source>Listening for the chords…</source>
        <translation>Escuchando los acordes…</translation>
    </message>
    <message>
        <source>There are no chords here. They can be typed in the Timeline.</source>
        <translation>Aquí no hay acordes. Se pueden escribir en la línea de tiempo.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChoiceList</name>
    <message>
        <source>Chords to choose from</source>
        <translation>Acordes para elegir</translation>
    </message>
    <message>
        <source>Click a chord to take it, or its triangle to hear it first</source>
        <translation>Pulse un acorde para tomarlo, o su triángulo para oírlo antes</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordEditor</name>
    <message>
        <source>Label %1</source>
        <translation>Etiqueta %1</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Mark as unchecked</source>
        <translation>Marcar como no revisado</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Editar la nota</translation>
    </message>
    <message>
        <source>Every chord in this lane is checked.</source>
        <translation>Todos los acordes de esta pista están revisados.</translation>
    </message>
    <message>
        <source>No chord in this lane is surprising.</source>
        <translation>Ningún acorde de esta pista es sorprendente.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Remove labels</source>
        <translation>Quitar etiquetas</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>Mover el límite</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transportar</translation>
    </message>
    <message>
        <source>Quantise</source>
        <translation>Cuantizar</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Reemplazar %1</translation>
    </message>
    <message>
        <source>Chords copied: %1</source>
        <translation>Acordes copiados: %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordEntry</name>
    <message>
        <source>Chord name</source>
        <translation>Nombre del acorde</translation>
    </message>
    <message>
        <source>Type a chord, such as Em7/G</source>
        <translation>Escriba un acorde: Em7/G</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordPicker</name>
    <message>
        <source>Pick a Chord</source>
        <translation>Elegir un acorde</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Fundamental</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>&amp;Hear It</source>
        <translation>&amp;Oírlo</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordRow</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>%1 de %2 revisados</translation>
    </message>
    <message>
        <source>Type a chord for the bar at the playhead; Tab moves on to the next bar</source>
        <translation>Escriba un acorde para el compás del cursor; Tab pasa al siguiente</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>Mover el límite</translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation>Aún sin etiquetar</translation>
    </message>
    <message>
        <source>Outside this project&apos;s vocabulary</source>
        <translation>Fuera del vocabulario de este proyecto</translation>
    </message>
    <message>
        <source>Surprising here: a slip, or a point of interest</source>
        <translation>Sorprendente aquí: un desliz o un punto de interés</translation>
    </message>
    <message>
        <source>Split Here</source>
        <translation>Dividir aquí</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChromaRow</name>
    <message>
        <source>Chroma</source>
        <translation>Croma</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Bajo</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>Buscar una orden</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ComparePanel</name>
    <message>
        <source>The model&apos;s probabilities over time</source>
        <translation>Las probabilidades del modelo en el tiempo</translation>
    </message>
    <message>
        <source>“%1” against “%2”</source>
        <translation>«%1» frente a «%2»</translation>
    </message>
    <message>
        <source>Root %1 · Maj/min %2 · Sevenths %3 · With bass %4 · Boundaries %5</source>
        <translation>Fundamental %1 · May/men %2 · Séptimas %3 · Con bajo %4 · Límites %5</translation>
    </message>
    <message>
        <source>Maj/min agreement: %1</source>
        <translation>Acuerdo may/men: %1</translation>
    </message>
    <message>
        <source>Hear %1</source>
        <translation>Oír %1</translation>
    </message>
    <message>
        <source>Here: %1, for %L2 s</source>
        <translation>Aquí: %1, durante %L2 s</translation>
    </message>
    <message>
        <source>] goes to the next difference, } to the costliest</source>
        <translation>] va a la siguiente diferencia, } a la más costosa</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Model, %</source>
        <translation>Modelo, %</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CorpusCommands</name>
    <message>
        <source>Open a Corpus</source>
        <translation>Abrir un corpus</translation>
    </message>
    <message>
        <source>Manifests (*.tsv *.csv *.txt)</source>
        <translation>Manifiestos (*.tsv *.csv *.txt)</translation>
    </message>
    <message>
        <source>The Folder of Recordings</source>
        <translation>La carpeta de las grabaciones</translation>
    </message>
    <message>
        <source>The Folder of Labels, If It Is Another</source>
        <translation>La carpeta de las etiquetas, si es otra</translation>
    </message>
    <message>
        <source>Save Manifest</source>
        <translation>Guardar el manifiesto</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifiesto</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Save your changes to the corpus?</source>
        <translation>¿Guardar los cambios del corpus?</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>Exportar resultados</translation>
    </message>
    <message>
        <source>Report with plots</source>
        <translation>Informe con gráficos</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>An Empty Folder for the Corrected Labels</source>
        <translation>Una carpeta vacía para las etiquetas corregidas</translation>
    </message>
    <message>
        <source>%1 is not empty, so nothing was written there.</source>
        <translation>%1 no está vacía, así que no se escribió nada en ella.</translation>
    </message>
    <message>
        <source>“%1” has no recording or features to open.</source>
        <translation>«%1» no tiene grabación ni características que abrir.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Choose the Labels</source>
        <translation>Elegir las etiquetas</translation>
    </message>
    <message>
        <source>Choose the Recording</source>
        <translation>Elegir la grabación</translation>
    </message>
    <message>
        <source>No other song of the corpus is unfinished.</source>
        <translation>No queda ninguna otra canción pendiente en el corpus.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CorpusDocument</name>
    <message>
        <source>Reading the corpus</source>
        <translation>Leyendo el corpus</translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>Evaluando %1</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Alineando</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Escribiendo el informe</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CorpusView</name>
    <message>
        <source>Filter songs</source>
        <translation>Filtrar canciones</translation>
    </message>
    <message>
        <source>Score With</source>
        <translation>Evaluar con</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Score, compare and train on many songs</source>
        <translation>Evaluar, comparar y entrenar con muchas canciones</translation>
    </message>
    <message>
        <source>or drop folders of recordings and labels here</source>
        <translation>o suelte aquí carpetas de grabaciones y etiquetas</translation>
    </message>
    <message>
        <source>Another System&apos;s Labels…</source>
        <translation>Etiquetas de otro sistema…</translation>
    </message>
    <message>
        <source>The Folder of a System&apos;s Labels</source>
        <translation>La carpeta de las etiquetas de un sistema</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Correct What Was Flagged</source>
        <translation>Corregir lo señalado</translation>
    </message>
    <message>
        <source>Choose Its Labels…</source>
        <translation>Elegir sus etiquetas…</translation>
    </message>
    <message>
        <source>Choose Its Recording…</source>
        <translation>Elegir su grabación…</translation>
    </message>
    <message>
        <source>Songs: %1</source>
        <translation>Canciones: %1</translation>
    </message>
    <message>
        <source>unpaired: %1</source>
        <translation>sin pareja: %1</translation>
    </message>
    <message>
        <source>%5 on %1: root %L2, maj/min %L3, sevenths %L4</source>
        <translation>%5 en %1: fundamental %L2, may/men %L3, séptimas %L4</translation>
    </message>
    <message>
        <source>Score With runs a model on the songs shown</source>
        <translation>«Evaluar con» aplica un modelo a las canciones mostradas</translation>
    </message>
</context>
<context>
    <name>chordline::ui::DifferenceRow</name>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ErrorBrowser</name>
    <message>
        <source>Boundaries</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Two systems</source>
        <translation>Dos sistemas</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Pasajes</translation>
    </message>
    <message>
        <source>Click a cell to list its passages. In a matrix, each row is a chord of the reference, and adds up to 100%.</source>
        <translation>Pulse una celda para listar sus pasajes. En una matriz, cada fila es un acorde de la referencia y suma el 100 %.</translation>
    </message>
    <message>
        <source>Counting errors</source>
        <translation>Contando errores</translation>
    </message>
    <message>
        <source>Choose a second system under Compare With.</source>
        <translation>Elija un segundo sistema en «Comparar con».</translation>
    </message>
    <message>
        <source>Maj/min of %4 less that of %5: %L1 points (95% interval %L2 to %L3)</source>
        <translation>May/men de %4 menos el de %5: %L1 puntos (intervalo del 95 %: de %L2 a %L3)</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 en total</translation>
    </message>
    <message>
        <source>Passages: %1, the longest first</source>
        <translation>Pasajes: %1, el más largo primero</translation>
    </message>
</context>
<context>
    <name>chordline::ui::EvidenceView</name>
    <message>
        <source>Both chords&apos; notes under the chroma</source>
        <translation>Las notas de ambos acordes bajo el croma</translation>
    </message>
    <message>
        <source>Treble</source>
        <translation>Agudos</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Bajo</translation>
    </message>
</context>
<context>
    <name>chordline::ui::FileCommands</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Locate the Recording…</source>
        <translation>Localizar la grabación…</translation>
    </message>
    <message>
        <source>Import the Good Rows</source>
        <translation>Importar las filas correctas</translation>
    </message>
    <message>
        <source>The labels are all here, but the recording could not be opened. %1</source>
        <translation>Están todas las etiquetas, pero no se pudo abrir la grabación. %1</translation>
    </message>
    <message>
        <source>Use this recording</source>
        <translation>Usar esta grabación</translation>
    </message>
    <message>
        <source>%1 is not the recording that this project was made on, so the labels may not fit.</source>
        <translation>%1 no es la grabación con la que se hizo este proyecto; puede que las etiquetas no encajen.</translation>
    </message>
    <message>
        <source>Use This One</source>
        <translation>Usar esta</translation>
    </message>
    <message>
        <source>The safety copy of your work could not be written, so save soon. %1</source>
        <translation>No se pudo escribir la copia de seguridad de su trabajo; guarde pronto. %1</translation>
    </message>
    <message>
        <source>One song opens at a time; this is the first of %1.</source>
        <translation>Se abre una canción cada vez; esta es la primera de %1.</translation>
    </message>
    <message>
        <source>%1 holds labels. Open its recording first, or both together.</source>
        <translation>%1 contiene etiquetas. Abra antes su grabación, o ambos a la vez.</translation>
    </message>
    <message>
        <source>Opened with the changes that were kept in My Songs.</source>
        <translation>Abierta con los cambios conservados en Mis canciones.</translation>
    </message>
    <message>
        <source>Recordings, projects and labels</source>
        <translation>Grabaciones, proyectos y etiquetas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Importar etiquetas</translation>
    </message>
    <message>
        <source>Labels and lyrics</source>
        <translation>Etiquetas y letras</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localizar %1</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Grabaciones</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The project file has been changed by another program or window since it was opened. Replace those changes with yours?</source>
        <translation>Otro programa u otra ventana cambió el archivo del proyecto desde que se abrió. ¿Reemplazar esos cambios por los suyos?</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Guardar el proyecto</translation>
    </message>
    <message>
        <source>Chordline project</source>
        <translation>Proyecto de Chordline</translation>
    </message>
    <message>
        <source>Nothing was saved: a project&apos;s name has to end in .chordline.</source>
        <translation>No se guardó nada: el nombre de un proyecto debe terminar en .chordline.</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>No se guardó nada. %1</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>an export cannot replace the recording or the project</source>
        <translation>una exportación no puede reemplazar la grabación ni el proyecto</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Save your work on “%1”?</source>
        <translation>¿Guardar su trabajo en «%1»?</translation>
    </message>
    <message>
        <source>&amp;Keep in My Songs</source>
        <translation>C&amp;onservar en Mis canciones</translation>
    </message>
    <message>
        <source>Chordline stopped before your work on “%1” was saved.</source>
        <translation>Chordline se cerró antes de guardar su trabajo en «%1».</translation>
    </message>
    <message>
        <source>Restore It</source>
        <translation>Restaurarlo</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>Descartarlo</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Inspector</name>
    <message>
        <source>Note on this chord</source>
        <translation>Nota sobre este acorde</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Only this one</source>
        <translation>Solo este</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Usually follows here:
%1</source>
        <translation>Suele seguir aquí:
%1</translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation>Aún sin etiquetar</translation>
    </message>
    <message>
        <source>%1 is outside this project&apos;s vocabulary</source>
        <translation>%1 está fuera del vocabulario de este proyecto</translation>
    </message>
    <message>
        <source>Reads as %1</source>
        <translation>Se lee como %1</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Alternativas</translation>
    </message>
    <message>
        <source>That also changed 1 other chord</source>
        <translation>Eso cambió también otro acorde</translation>
    </message>
    <message>
        <source>That also changed %1 other chords</source>
        <translation>Eso cambió también otros %1 acordes</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>in bar %1</source>
        <translation>en el compás %1</translation>
    </message>
</context>
<context>
    <name>chordline::ui::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Double-click a command to change its key.</source>
        <translation>Haga doble clic en una orden para cambiar su tecla.</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Restaurar las predeterminadas</translation>
    </message>
    <message>
        <source>Typing a chord</source>
        <translation>Escribir un acorde</translation>
    </message>
    <message>
        <source>Start a new label</source>
        <translation>Empezar una etiqueta</translation>
    </message>
    <message>
        <source>A to H, N, X</source>
        <translation>A a H, N, X</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Accept, and go on at the next chord or bar</source>
        <translation>Aceptar y seguir en el siguiente acorde o compás</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Accept, and go on at the next beat</source>
        <translation>Aceptar y seguir en el siguiente pulso</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Walk the suggestions</source>
        <translation>Recorrer las sugerencias</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Arriba, Abajo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Any other command that has this key loses it.</source>
        <translation>Cualquier otra orden que tenga esta tecla la pierde.</translation>
    </message>
    <message>
        <source>Change the Key</source>
        <translation>Cambiar la tecla</translation>
    </message>
</context>
<context>
    <name>chordline::ui::KeyboardView</name>
    <message>
        <source>The chord&apos;s notes on a keyboard</source>
        <translation>Las notas del acorde en un teclado</translation>
    </message>
</context>
<context>
    <name>chordline::ui::LaneTable</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Acorde</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>“%1” is not a time</source>
        <translation>«%1» no es un tiempo</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>Mover el límite</translation>
    </message>
    <message>
        <source>A boundary cannot move past the next one, or out of the song.</source>
        <translation>Un límite no puede pasar del siguiente ni salir de la canción.</translation>
    </message>
    <message>
        <source>The lane as a table</source>
        <translation>La pista como tabla</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Language</name>
    <message>
        <source>Reading the chords</source>
        <translation>Leyendo los acordes</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Learner</name>
    <message>
        <source>Learning</source>
        <translation>Aprendiendo</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Loader</name>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>My labels</source>
        <translation>Mis etiquetas</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Abriendo el proyecto</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Importando etiquetas</translation>
    </message>
    <message>
        <source>Import lyrics</source>
        <translation>Importar la letra</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>Importar etiquetas</translation>
    </message>
    <message>
        <source>Listening for beats and chords</source>
        <translation>Escuchando pulsos y acordes</translation>
    </message>
    <message>
        <source>Add lane</source>
        <translation>Añadir pista</translation>
    </message>
    <message>
        <source>Recognised</source>
        <translation>Reconocido</translation>
    </message>
</context>
<context>
    <name>chordline::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Chord</source>
        <translation>A&amp;corde</translation>
    </message>
    <message>
        <source>&amp;Lane</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Beats</source>
        <translation>P&amp;ulsos</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Char&amp;t</source>
        <translation>Ci&amp;frado</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nálisis</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>Co&amp;mparar</translation>
    </message>
    <message>
        <source>Co&amp;rpus</source>
        <translation>C&amp;orpus</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ModelList</name>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Entrenado con</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Usar</translation>
    </message>
    <message>
        <source>&amp;Fill a New Lane</source>
        <translation>&amp;Llenar una pista nueva</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>incorporado</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Importar un modelo</translation>
    </message>
    <message>
        <source>Export a Model</source>
        <translation>Exportar un modelo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Delete this model for good? Projects that use it keep their chords.</source>
        <translation>¿Borrar este modelo para siempre? Los proyectos que lo usan conservan sus acordes.</translation>
    </message>
    <message>
        <source>it could not be deleted</source>
        <translation>no se pudo borrar</translation>
    </message>
</context>
<context>
    <name>chordline::ui::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>chordline::ui::OutlookView</name>
    <message>
        <source>This chord and the next</source>
        <translation>Este acorde y el siguiente</translation>
    </message>
    <message>
        <source>Click a diagram for another voicing</source>
        <translation>Pulse un diagrama para ver otra posición</translation>
    </message>
    <message numerus="yes">
        <source>In %n beat(s)</source>
        <translation>
            <numerusform>En %n pulso</numerusform>
            <numerusform>En %n pulsos</numerusform>
        </translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
</context>
<context>
    <name>chordline::ui::OverviewRow</name>
    <message>
        <source>Whole song</source>
        <translation>Toda la canción</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Player</name>
    <message>
        <source>No sound: a temporary copy of the recording could not be made (%1).</source>
        <translation>Sin sonido: no se pudo hacer una copia temporal de la grabación (%1).</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Practice</name>
    <message>
        <source>Setting the chart</source>
        <translation>Componiendo el cifrado</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ProgressionSearch</name>
    <message>
        <source>Choose a folder of songs.</source>
        <translation>Elija una carpeta de canciones.</translation>
    </message>
    <message>
        <source>Find a Progression</source>
        <translation>Buscar una progresión</translation>
    </message>
    <message>
        <source>ii V I, or Am F C G</source>
        <translation>ii V I, o Am F C G</translation>
    </message>
    <message>
        <source>Progression</source>
        <translation>Progresión</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Acordes</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>A Folder of Songs</source>
        <translation>Una carpeta de canciones</translation>
    </message>
    <message>
        <source>Listening to the songs in %1…</source>
        <translation>Escuchando las canciones de %1…</translation>
    </message>
    <message>
        <source>Songs searched: %1. Places found: %2. Double-click one to go there.</source>
        <translation>Canciones examinadas: %1. Lugares hallados: %2. Haga doble clic para ir a uno.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::RecipeForm</name>
    <message>
        <source>Also learn from chords that nobody has checked</source>
        <translation>Aprender también de acordes que nadie ha revisado</translation>
    </message>
    <message>
        <source>The top lane of each song</source>
        <translation>La pista superior de cada canción</translation>
    </message>
    <message>
        <source>Adapt the current model to these songs (best from about 10 songs)</source>
        <translation>Adaptar el modelo actual a estas canciones (mejor a partir de unas 10)</translation>
    </message>
    <message>
        <source>A new network, from nothing (needs hundreds of songs)</source>
        <translation>Una red nueva, desde cero (necesita cientos de canciones)</translation>
    </message>
    <message>
        <source>Ellis and Weller&apos;s SVM: major and minor, in seconds</source>
        <translation>La SVM de Ellis y Weller: mayor y menor, en segundos</translation>
    </message>
    <message>
        <source>Their Gaussian baseline</source>
        <translation>Su modelo gaussiano de base</translation>
    </message>
    <message>
        <source>Chord sequences, for suggestions while typing (needs only labels)</source>
        <translation>Secuencias de acordes, para sugerencias al escribir (solo necesita etiquetas)</translation>
    </message>
    <message>
        <source>Choose Saved Projects…</source>
        <translation>Elegir proyectos guardados…</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Canciones</translation>
    </message>
    <message>
        <source>&amp;Lane</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Receta</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Steps: </source>
        <translation>Pasos: </translation>
    </message>
    <message>
        <source>C: </source>
        <translation>C: </translation>
    </message>
    <message>
        <source>Beats a song: </source>
        <translation>Pulsos por canción: </translation>
    </message>
    <message>
        <source>All beats</source>
        <translation>Todos los pulsos</translation>
    </message>
    <message>
        <source>Whitening</source>
        <translation>Blanqueo</translation>
    </message>
    <message>
        <source>Quadratic terms</source>
        <translation>Términos cuadráticos</translation>
    </message>
    <message>
        <source>Previous beat</source>
        <translation>Pulso anterior</translation>
    </message>
    <message>
        <source>Bass chroma</source>
        <translation>Croma del bajo</translation>
    </message>
    <message>
        <source>All twelve keys</source>
        <translation>Las doce tonalidades</translation>
    </message>
    <message>
        <source>None yet: open a corpus, or choose projects</source>
        <translation>Aún ninguna: abra un corpus o elija proyectos</translation>
    </message>
    <message>
        <source>%1 with labels</source>
        <translation>%1 con etiquetas</translation>
    </message>
    <message>
        <source>Projects to Learn From</source>
        <translation>Proyectos de los que aprender</translation>
    </message>
    <message>
        <source>Chordline projects (*.chordline)</source>
        <translation>Proyectos de Chordline (*.chordline)</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Recovery</name>
    <message>
        <source>Keeping a copy</source>
        <translation>Guardando una copia</translation>
    </message>
</context>
<context>
    <name>chordline::ui::RepeatsDialog</name>
    <message>
        <source>Apply to Repeats</source>
        <translation>Aplicar a las repeticiones</translation>
    </message>
    <message>
        <source>The chords from %1 to %2 are copied onto the ticked passages. Chords that were typed, imported or checked there stay.</source>
        <translation>Los acordes de %1 a %2 se copian en los pasajes marcados. Los que allí se escribieron, importaron o revisaron se conservan.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>&amp;Hear It</source>
        <translation>&amp;Oírlo</translation>
    </message>
    <message>
        <source>Apply to repeats</source>
        <translation>Aplicar a las repeticiones</translation>
    </message>
    <message>
        <source>Finding repeats</source>
        <translation>Buscando repeticiones</translation>
    </message>
    <message>
        <source>, transposed by %1</source>
        <translation>, transportado %1</translation>
    </message>
    <message>
        <source>At %1%2
now:  %3
then:  %4</source>
        <translation>En %1%2
ahora:  %3
luego:  %4</translation>
    </message>
    <message>
        <source>Nothing else in the song sounds like this passage.</source>
        <translation>Nada más en la canción suena como este pasaje.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ReplaceDialog</name>
    <message>
        <source>In the selected range.</source>
        <translation>En el intervalo seleccionado.</translation>
    </message>
    <message>
        <source>In the whole lane.</source>
        <translation>En toda la pista.</translation>
    </message>
    <message>
        <source>Find and Replace a Chord</source>
        <translation>Buscar y reemplazar un acorde</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
        <source>Replace &amp;All</source>
        <translation>Reemplazar &amp;todos</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>&amp;Reemplazar por</translation>
    </message>
    <message>
        <source>Reads as %1</source>
        <translation>Se lee como %1</translation>
    </message>
    <message>
        <source>This lane has no such chord.</source>
        <translation>Esta pista no tiene ese acorde.</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Reemplazados: %1</translation>
    </message>
</context>
<context>
    <name>chordline::ui::RulerRow</name>
    <message>
        <source>Move beat</source>
        <translation>Mover el pulso</translation>
    </message>
    <message>
        <source>Drag to move this beat; double-click to remove it</source>
        <translation>Arrastre para mover este pulso; doble clic para quitarlo</translation>
    </message>
    <message>
        <source>Double-click to add a beat</source>
        <translation>Doble clic para añadir un pulso</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Compases</translation>
    </message>
</context>
<context>
    <name>chordline::ui::SectionsRow</name>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 de %3</translation>
    </message>
    <message>
        <source> · to %1</source>
        <translation> · a %1</translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>Mover la sección</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
</context>
<context>
    <name>chordline::ui::SongTable</name>
    <message>
        <source>Unpaired: no labels</source>
        <translation>Sin pareja: faltan etiquetas</translation>
    </message>
    <message>
        <source>Unpaired: no recording</source>
        <translation>Sin pareja: falta la grabación</translation>
    </message>
    <message>
        <source>Flagged: tuning a semitone out?</source>
        <translation>Señalada: ¿afinación desviada un semitono?</translation>
    </message>
    <message>
        <source>Flagged: labels misaligned?</source>
        <translation>Señalada: ¿etiquetas desalineadas?</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetado</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Fundamental</translation>
    </message>
    <message>
        <source>Maj/min</source>
        <translation>May/men</translation>
    </message>
    <message>
        <source>Sevenths</source>
        <translation>Séptimas</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Other maj/min</source>
        <translation>Otro may/men</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Canciones</translation>
    </message>
</context>
<context>
    <name>chordline::ui::SpectrumRow</name>
    <message>
        <source>A spectrogram needs the recording.</source>
        <translation>Un espectrograma necesita la grabación.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Altura</translation>
    </message>
</context>
<context>
    <name>chordline::ui::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Sin sonido</translation>
    </message>
    <message>
        <source>Your changes stay in My Songs</source>
        <translation>Sus cambios quedan en Mis canciones</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Snaps to beats</source>
        <translation>Ajusta a pulsos</translation>
    </message>
    <message>
        <source>Snaps to half beats</source>
        <translation>Ajusta a medios pulsos</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sin ajuste</translation>
    </message>
    <message>
        <source>Enter types a chord</source>
        <translation>Intro escribe un acorde</translation>
    </message>
    <message>
        <source>Type a chord to replace it</source>
        <translation>Escriba un acorde para cambiarlo</translation>
    </message>
    <message>
        <source>Enter accepts · Tab next chord · Space next beat · Ctrl+Space hears it · Esc leaves</source>
        <translation>Intro acepta · Tab acorde siguiente · Espacio pulso siguiente · Ctrl+Espacio lo toca · Esc sale</translation>
    </message>
    <message>
        <source>%1 · V confirms · ? shows all keys · %2</source>
        <translation>%1 · V confirma · ? muestra las teclas · %2</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escribiendo</translation>
    </message>
    <message>
        <source>Browsing</source>
        <translation>Navegando</translation>
    </message>
    <message>
        <source>Space plays · drag over bars to loop them · type a chord to correct it</source>
        <translation>Espacio reproduce · arrastre sobre compases para repetirlos · escriba un acorde para corregirlo</translation>
    </message>
</context>
<context>
    <name>chordline::ui::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
</context>
<context>
    <name>chordline::ui::TrainingWindow</name>
    <message>
        <source>How training goes</source>
        <translation>Marcha del entrenamiento</translation>
    </message>
    <message>
        <source>Some songs are held out, to judge the result on.</source>
        <translation>Se reservan algunas canciones para juzgar el resultado.</translation>
    </message>
    <message>
        <source>My model</source>
        <translation>Mi modelo</translation>
    </message>
    <message>
        <source>Train a Model</source>
        <translation>Entrenar un modelo</translation>
    </message>
    <message>
        <source>The held-out songs</source>
        <translation>Las canciones reservadas</translation>
    </message>
    <message>
        <source>Held-out song</source>
        <translation>Canción reservada</translation>
    </message>
    <message>
        <source>Maj/min now</source>
        <translation>May/men actual</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>Sevenths now</source>
        <translation>Séptimas actual</translation>
    </message>
    <message>
        <source>The new model&apos;s name</source>
        <translation>El nombre del nuevo modelo</translation>
    </message>
    <message>
        <source>&amp;Keep in the List</source>
        <translation>&amp;Guardar en la lista</translation>
    </message>
    <message>
        <source>&amp;Adopt</source>
        <translation>&amp;Adoptar</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pasadas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Duality gap</source>
        <translation>Brecha de dualidad</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Entrenar</translation>
    </message>
    <message>
        <source>Reading the songs…</source>
        <translation>Leyendo las canciones…</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>Quedan unos %1</translation>
    </message>
    <message>
        <source>%L1 bits a chord</source>
        <translation>%L1 bits por acorde</translation>
    </message>
    <message>
        <source>On held-out albums: %1.</source>
        <translation>En los álbumes reservados: %1.</translation>
    </message>
    <message>
        <source>maj/min %1, sevenths %2</source>
        <translation>may/men %1, séptimas %2</translation>
    </message>
    <message>
        <source>On the held-out songs the new model has %1. The current one has %2 and %3.</source>
        <translation>En las canciones reservadas, el nuevo modelo obtiene %1. El actual, %2 y %3.</translation>
    </message>
    <message>
        <source>Adopted: the open song and new ones use it.</source>
        <translation>Adoptado: lo usan la canción abierta y las nuevas.</translation>
    </message>
    <message>
        <source>It is in the list of models.</source>
        <translation>Está en la lista de modelos.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::TransportBar</name>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Hear chords</source>
        <translation>Acordes</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Acordes</translation>
    </message>
    <message>
        <source>Correct the beats and bars</source>
        <translation>Corregir pulsos y compases</translation>
    </message>
    <message>
        <source>Align labels…</source>
        <translation>Alinear…</translation>
    </message>
    <message>
        <source>bar %1.%2</source>
        <translation>c. %1.%2</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin tonalidad</translation>
    </message>
    <message>
        <source>Speed %1%</source>
        <translation>Velocidad %1 %</translation>
    </message>
    <message>
        <source>%1 BPM · %2</source>
        <translation>%1 BPM · %2</translation>
    </message>
    <message>
        <source>No beats</source>
        <translation>Sin pulsos</translation>
    </message>
    <message>
        <source>Tuning %1 ¢</source>
        <translation>Afinación %1 ¢</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Afinación</translation>
    </message>
</context>
<context>
    <name>chordline::ui::WaveformRow</name>
    <message>
        <source>The recording is missing. File → Locate Recording finds it again.</source>
        <translation>Falta la grabación. Archivo → Localizar la grabación la recupera.</translation>
    </message>
    <message>
        <source>A feature file has no sound of its own. Playing it sounds its chords.</source>
        <translation>Un archivo de características no tiene sonido propio. Al reproducirlo suenan sus acordes.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Forma de onda</translation>
    </message>
</context>
<context>
    <name>chordline::ui::WelcomePage</name>
    <message>
        <source>Open a Recording…</source>
        <translation>Abrir una grabación…</translation>
    </message>
    <message>
        <source>Try the Demo Song</source>
        <translation>Probar la canción de muestra</translation>
    </message>
    <message>
        <source>See, hear and correct the chords of any recording.</source>
        <translation>Vea, oiga y corrija los acordes de cualquier grabación.</translation>
    </message>
    <message>
        <source>or drop a sound file, a video or a project here</source>
        <translation>o suelte aquí un archivo de sonido, un vídeo o un proyecto</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search my songs</source>
        <translation>Buscar en mis canciones</translation>
    </message>
    <message>
        <source>My songs</source>
        <translation>Mis canciones</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tonalidad</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Remove from My Songs</source>
        <translation>Quitar de Mis canciones</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>Your corrections to this song go with it. Remove it?</source>
        <translation>Sus correcciones de esta canción se irán con ella. ¿Quitarla?</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A recording, feature file or project, and label files to show on it.</source>
        <translation>Una grabación, archivo de características o proyecto, y archivos de etiquetas que mostrar.</translation>
    </message>
</context>
</TS>
