<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>chordline::Text</name>
    <message>
        <source>Aligning</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>a corpus needs -o FOLDER, and a source needs its labels</source>
        <translation>un corpus demande -o DOSSIER, et une source ses étiquettes</translation>
    </message>
    <message>
        <source>these labels seem to belong to another song, so they are left as they are</source>
        <translation>ces étiquettes semblent venir d&apos;un autre morceau et restent inchangées</translation>
    </message>
    <message>
        <source>Correct the offset, speed and key of labels made on another copy.</source>
        <translation>Corriger le décalage, la vitesse et le ton d&apos;étiquettes faites sur une autre copie.</translation>
    </message>
    <message>
        <source>linear, or warp to follow drift too.</source>
        <translation>linear, ou warp pour suivre aussi la dérive.</translation>
    </message>
    <message>
        <source>Print the correction as JSON.</source>
        <translation>Afficher la correction en JSON.</translation>
    </message>
    <message>
        <source>Describe tuning, key, tempo, beats, chords and sections as JSON.</source>
        <translation>Décrire diapason, tonalité, tempo, temps, accords et sections en JSON.</translation>
    </message>
    <message>
        <source>The result is always JSON.</source>
        <translation>Le résultat est toujours en JSON.</translation>
    </message>
    <message>
        <source>A model file, or one of %1.</source>
        <translation>Un fichier de modèle, ou l&apos;un de %1.</translation>
    </message>
    <message>
        <source>Name only these chords: %1.</source>
        <translation>Ne nommer que ces accords : %1.</translation>
    </message>
    <message>
        <source>Cents above A = 440 Hz, in place of the estimate.</source>
        <translation>Cents au-dessus du La 440 Hz, à la place de l&apos;estimation.</translation>
    </message>
    <message>
        <source>The model of chord sequences to decode with: a file, or none.</source>
        <translation>Le modèle de suites d&apos;accords pour le décodage : un fichier, ou none.</translation>
    </message>
    <message>
        <source>How notes are named: english, german or solfege.</source>
        <translation>Le nom des notes : english, german ou solfege.</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>beats cannot be known from NNLS chroma, so none are listed</source>
        <translation>le chroma NNLS n&apos;indique pas les temps, aucun n&apos;est donc listé</translation>
    </message>
    <message>
        <source>List each beat&apos;s time and its place in the bar.</source>
        <translation>Lister l&apos;instant de chaque temps et sa place dans la mesure.</translation>
    </message>
    <message>
        <source>Write the result to this file.</source>
        <translation>Écrire le résultat dans ce fichier.</translation>
    </message>
    <message>
        <source>Use at most this many threads.</source>
        <translation>Utiliser au plus ce nombre de fils d&apos;exécution.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 attend %2</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3</source>
        <translation>--%1 attend un nombre de %2 à %3</translation>
    </message>
    <message>
        <source>--%1 takes a whole number of at least %2</source>
        <translation>--%1 attend un entier d&apos;au moins %2</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2</source>
        <translation>--%1 attend l&apos;un de : %2</translation>
    </message>
    <message>
        <source>the result could not be written to standard output</source>
        <translation>le résultat n&apos;a pas pu être écrit sur la sortie standard</translation>
    </message>
    <message>
        <source>it is one of the inputs, so it is not replaced</source>
        <translation>c&apos;est l&apos;une des entrées, il n&apos;est donc pas remplacé</translation>
    </message>
    <message>
        <source>a chart&apos;s name ends in .pdf, .cho, .txt, .musicxml or .mid</source>
        <translation>le nom d&apos;une grille finit par .pdf, .cho, .txt, .musicxml ou .mid</translation>
    </message>
    <message>
        <source>it has no chords to make a chart of</source>
        <translation>il n&apos;a pas d&apos;accords pour faire une grille</translation>
    </message>
    <message>
        <source>Write the bar chart of a recording or project: .pdf, .cho, .txt, .musicxml or .mid.</source>
        <translation>Écrire la grille d&apos;un enregistrement ou d&apos;un projet : .pdf, .cho, .txt, .musicxml ou .mid.</translation>
    </message>
    <message>
        <source>Add this many semitones.</source>
        <translation>Ajouter ce nombre de demi-tons.</translation>
    </message>
    <message>
        <source>Write the shapes that are played with a capo at this fret.</source>
        <translation>Écrire les positions jouées avec un capo à cette case.</translation>
    </message>
    <message>
        <source>For the diagrams: guitar, ukulele, piano, or another tuning.</source>
        <translation>Pour les diagrammes : guitar, ukulele, piano ou un autre accordage.</translation>
    </message>
    <message>
        <source>Mirror the diagrams.</source>
        <translation>Inverser les diagrammes.</translation>
    </message>
    <message>
        <source>One of everyday, harte, roman and nashville.</source>
        <translation>L&apos;un de everyday, harte, roman et nashville.</translation>
    </message>
    <message>
        <source>Show only sevenths or triads.</source>
        <translation>Ne montrer que les septièmes (sevenths) ou les triades (triads).</translation>
    </message>
    <message>
        <source>Write identical repeats once.</source>
        <translation>N&apos;écrire qu&apos;une fois les reprises identiques.</translation>
    </message>
    <message>
        <source>Timed lyrics from an .lrc file.</source>
        <translation>Paroles minutées d&apos;un fichier .lrc.</translation>
    </message>
    <message>
        <source>it has only %1 lanes</source>
        <translation>il n&apos;a que %1 pistes</translation>
    </message>
    <message>
        <source>this is the first of %1 lanes; --lane N takes another, and --all-lanes with -o writes each</source>
        <translation>c&apos;est la première de %1 pistes ; --lane N en prend une autre, --all-lanes avec -o les écrit toutes</translation>
    </message>
    <message>
        <source>Write a label file or a project&apos;s lanes in another format.</source>
        <translation>Écrire un fichier d&apos;étiquettes ou les pistes d&apos;un projet dans un autre format.</translation>
    </message>
    <message>
        <source>Only this lane, counting from 1.</source>
        <translation>Seulement cette piste, à partir de 1.</translation>
    </message>
    <message>
        <source>A file for each lane, where the format holds only one.</source>
        <translation>Un fichier par piste, si le format n&apos;en contient qu&apos;une.</translation>
    </message>
    <message>
        <source>it holds no songs</source>
        <translation>il ne contient aucun morceau</translation>
    </message>
    <message>
        <source>no labels were found for it</source>
        <translation>ses étiquettes sont introuvables</translation>
    </message>
    <message>
        <source>no recording was found for it</source>
        <translation>son enregistrement est introuvable</translation>
    </message>
    <message>
        <source>Pair recordings with their labels in a manifest.</source>
        <translation>Apparier enregistrements et étiquettes dans un manifeste.</translation>
    </message>
    <message>
        <source>give either --model or --estimates</source>
        <translation>indiquez soit --model, soit --estimates</translation>
    </message>
    <message>
        <source>Score a model, or another system&apos;s labels, on a corpus.</source>
        <translation>Évaluer un modèle, ou les étiquettes d&apos;un autre système, sur un corpus.</translation>
    </message>
    <message>
        <source>Also write a report: .html, .csv or .json.</source>
        <translation>Écrire aussi un rapport : .html, .csv ou .json.</translation>
    </message>
    <message>
        <source>Score the label files in this folder.</source>
        <translation>Évaluer les fichiers d&apos;étiquettes de ce dossier.</translation>
    </message>
    <message>
        <source>Only the songs of this split.</source>
        <translation>Seulement les morceaux de cette partition.</translation>
    </message>
    <message>
        <source>features needs --kind and -o FILE.npy</source>
        <translation>features demande --kind et -o FICHIER.npy</translation>
    </message>
    <message>
        <source>Write chroma as a NumPy array.</source>
        <translation>Écrire le chroma en tableau NumPy.</translation>
    </message>
    <message>
        <source>nnls or beatchroma.</source>
        <translation>nnls ou beatchroma.</translation>
    </message>
    <message>
        <source>Beat chroma without spectral whitening.</source>
        <translation>Chroma par temps sans blanchiment spectral.</translation>
    </message>
    <message>
        <source>The format of the result: %1.</source>
        <translation>Le format du résultat : %1.</translation>
    </message>
    <message>
        <source>Usage: chordline-cli COMMAND [options] ARGUMENTS</source>
        <translation>Usage : chordline-cli COMMANDE [options] ARGUMENTS</translation>
    </message>
    <message>
        <source>chordline-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>chordline-cli COMMANDE --help liste les options d&apos;une commande.</translation>
    </message>
    <message>
        <source>a command is missing</source>
        <translation>il manque une commande</translation>
    </message>
    <message>
        <source>“%1” is not a command</source>
        <translation>« %1 » n&apos;est pas une commande</translation>
    </message>
    <message>
        <source>stopped; the same command resumes a network&apos;s training</source>
        <translation>arrêté ; la même commande reprend l&apos;entraînement d&apos;un réseau</translation>
    </message>
    <message>
        <source>there is no recipe called “%1”</source>
        <translation>aucune recette ne s&apos;appelle « %1 »</translation>
    </message>
    <message>
        <source>Reading songs</source>
        <translation>Lecture des morceaux</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>MIREX&apos;s training call: a.wav has its labels in a.wav.txt.</source>
        <translation>L&apos;appel d&apos;entraînement de MIREX : a.wav a ses étiquettes dans a.wav.txt.</translation>
    </message>
    <message>
        <source>As for train. The default is ew1.</source>
        <translation>Comme pour train. Par défaut, ew1.</translation>
    </message>
    <message>
        <source>MIREX&apos;s test call, with the model trained in SCRATCH.</source>
        <translation>L&apos;appel de test de MIREX, avec le modèle entraîné dans SCRATCH.</translation>
    </message>
    <message>
        <source>Use this model instead.</source>
        <translation>Utiliser plutôt ce modèle.</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>Validation croisée</translation>
    </message>
    <message>
        <source>Cross-validate a model of chord sequences, album by album.</source>
        <translation>Valider un modèle de suites d&apos;accords, album par album.</translation>
    </message>
    <message>
        <source>majmin, shorthand or harte.</source>
        <translation>majmin, shorthand ou harte.</translation>
    </message>
    <message>
        <source>Count roots from each song&apos;s first key.</source>
        <translation>Compter les fondamentales depuis la première tonalité de chaque morceau.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>L&apos;un de %1.</translation>
    </message>
    <message>
        <source>The N of the N-grams. The default is the best.</source>
        <translation>Le N des N-grammes. Par défaut, le meilleur.</translation>
    </message>
    <message>
        <source>this folder could not be made</source>
        <translation>ce dossier n&apos;a pas pu être créé</translation>
    </message>
    <message>
        <source>its result would replace that of %1</source>
        <translation>son résultat remplacerait celui de %1</translation>
    </message>
    <message>
        <source>give either -o or --out-dir</source>
        <translation>indiquez soit -o, soit --out-dir</translation>
    </message>
    <message>
        <source>--fixed goes with one source</source>
        <translation>--fixed va avec une seule source</translation>
    </message>
    <message>
        <source>several sources need --out-dir</source>
        <translation>plusieurs sources demandent --out-dir</translation>
    </message>
    <message>
        <source>Write the chords of recordings or feature files.</source>
        <translation>Écrire les accords d&apos;enregistrements ou de fichiers de descripteurs.</translation>
    </message>
    <message>
        <source>Write a file for each source here.</source>
        <translation>Écrire ici un fichier par source.</translation>
    </message>
    <message>
        <source>Keep these labels, and learn the rest of the song from them.</source>
        <translation>Garder ces étiquettes et en déduire le reste du morceau.</translation>
    </message>
    <message>
        <source>Pass over sources whose result is in --out-dir already.</source>
        <translation>Sauter les sources dont le résultat est déjà dans --out-dir.</translation>
    </message>
    <message>
        <source>the paper is ellis or scholz</source>
        <translation>l&apos;article est ellis ou scholz</translation>
    </message>
    <message>
        <source>Run a paper&apos;s experiments, and draw its figure.</source>
        <translation>Refaire les expériences d&apos;un article et tracer sa figure.</translation>
    </message>
    <message>
        <source>The folder for the SVG files. The default is the current one.</source>
        <translation>Le dossier des fichiers SVG. Par défaut, le dossier courant.</translation>
    </message>
    <message>
        <source>Compare two label files, or two folders of them.</source>
        <translation>Comparer deux fichiers d&apos;étiquettes, ou deux dossiers.</translation>
    </message>
    <message>
        <source>Print JSON, with scores as fractions from 0 to 1.</source>
        <translation>Afficher du JSON, avec des scores de 0 à 1.</translation>
    </message>
    <message>
        <source>Find a progression, such as &quot;ii V I&quot;, in any key in a folder of songs.</source>
        <translation>Chercher une progression, comme &quot;ii V I&quot;, dans tous les tons d&apos;un dossier.</translation>
    </message>
    <message>
        <source>--with and --without take any of: %1</source>
        <translation>--with et --without acceptent : %1</translation>
    </message>
    <message>
        <source>--from goes with the recipe %1</source>
        <translation>--from va avec la recette %1</translation>
    </message>
    <message>
        <source>--max-beats goes with the papers&apos; recipes, not with a network</source>
        <translation>--max-beats va avec les recettes des articles, pas avec un réseau</translation>
    </message>
    <message>
        <source>train needs -o MODEL, or --cross-validate</source>
        <translation>train demande -o MODÈLE, ou --cross-validate</translation>
    </message>
    <message>
        <source>its folder does not exist or cannot be written to</source>
        <translation>son dossier n&apos;existe pas ou est protégé en écriture</translation>
    </message>
    <message>
        <source>Train a model on labelled songs.</source>
        <translation>Entraîner un modèle sur des morceaux étiquetés.</translation>
    </message>
    <message>
        <source>One of %1, or language. The default is network.</source>
        <translation>L&apos;un de %1, ou language. Par défaut, network.</translation>
    </message>
    <message>
        <source>Fine-tune this network.</source>
        <translation>Affiner ce réseau.</translation>
    </message>
    <message>
        <source>The splits to learn from, or all. The default is train.</source>
        <translation>Les partitions à apprendre, ou all. Par défaut, train.</translation>
    </message>
    <message>
        <source>Use only the first beats of each song.</source>
        <translation>N&apos;utiliser que les premiers temps de chaque morceau.</translation>
    </message>
    <message>
        <source>Add any of tuning, whitening, quad, prev, bass and transpositions, joined by commas.</source>
        <translation>Ajouter tuning, whitening, quad, prev, bass ou transpositions, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Leave out any of those.</source>
        <translation>En omettre certains.</translation>
    </message>
    <message>
        <source>Do not keep the features of recordings for the next run.</source>
        <translation>Ne pas garder les descripteurs des enregistrements pour la prochaine fois.</translation>
    </message>
    <message>
        <source>The structured SVM&apos;s C.</source>
        <translation>Le C de la SVM structurée.</translation>
    </message>
    <message>
        <source>How long a network trains.</source>
        <translation>La durée d&apos;entraînement d&apos;un réseau.</translation>
    </message>
    <message>
        <source>A network&apos;s peak learning rate.</source>
        <translation>Le taux d&apos;apprentissage maximal d&apos;un réseau.</translation>
    </message>
    <message>
        <source>The same seed gives the same model.</source>
        <translation>La même graine donne le même modèle.</translation>
    </message>
    <message>
        <source>Print each step&apos;s loss on standard error.</source>
        <translation>Afficher la perte de chaque pas sur la sortie d&apos;erreur.</translation>
    </message>
    <message>
        <source>Score the recipe over the manifest&apos;s folds instead of saving a model.</source>
        <translation>Évaluer la recette sur les plis du manifeste au lieu d&apos;enregistrer un modèle.</translation>
    </message>
    <message>
        <source>it has no recording or features</source>
        <translation>il n&apos;a ni enregistrement ni descripteurs</translation>
    </message>
    <message>
        <source>its labels seem to belong to another song</source>
        <translation>ses étiquettes semblent venir d&apos;un autre morceau</translation>
    </message>
    <message>
        <source>it has no labels</source>
        <translation>il n&apos;a pas d&apos;étiquettes</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>ce dossier n&apos;existe pas</translation>
    </message>
    <message>
        <source>it has no estimate named %1.lab</source>
        <translation>il n&apos;a pas d&apos;estimation nommée %1.lab</translation>
    </message>
    <message>
        <source>it holds no label files</source>
        <translation>il ne contient aucun fichier d&apos;étiquettes</translation>
    </message>
    <message>
        <source>it is neither a file nor a built-in model (%1)</source>
        <translation>ce n&apos;est ni un fichier ni un modèle intégré (%1)</translation>
    </message>
    <message>
        <source>Recognised</source>
        <translation>Reconnu</translation>
    </message>
    <message>
        <source>it is not a folder</source>
        <translation>ce n&apos;est pas un dossier</translation>
    </message>
    <message>
        <source>it holds beat chroma, and NNLS chroma is needed</source>
        <translation>il contient du chroma par temps, or il faut du chroma NNLS</translation>
    </message>
    <message>
        <source>it holds NNLS chroma, and beat chroma is needed</source>
        <translation>il contient du chroma NNLS, or il faut du chroma par temps</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>it contains no sound that can be decoded</source>
        <translation>il ne contient aucun son décodable</translation>
    </message>
    <message>
        <source>it is not a sound or video file, or it is damaged</source>
        <translation>ce n&apos;est pas un fichier son ou vidéo, ou il est endommagé</translation>
    </message>
    <message>
        <source>its %1 sound cannot be decoded</source>
        <translation>son audio %1 ne peut pas être décodé</translation>
    </message>
    <message>
        <source>its sample rate, %1 Hz, is not that of a recording</source>
        <translation>sa fréquence d&apos;échantillonnage, %1 Hz, n&apos;est pas celle d&apos;un enregistrement</translation>
    </message>
    <message>
        <source>it is longer than %1 hours, the limit</source>
        <translation>il dépasse la limite de %1 heures</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>No beats: a bar is two seconds</source>
        <translation>Pas de temps : une mesure vaut deux secondes</translation>
    </message>
    <message>
        <source>Capo %1</source>
        <translation>Capo %1</translation>
    </message>
    <message>
        <source>%1, as bars %2–%3</source>
        <translation>%1, comme les mesures %2–%3</translation>
    </message>
    <message>
        <source>a progression needs two different chords or more, such as ii V I or Am F C G</source>
        <translation>une progression demande au moins deux accords différents, comme ii V I ou Am F C G</translation>
    </message>
    <message>
        <source>wrong root</source>
        <translation>fondamentale fausse</translation>
    </message>
    <message>
        <source>relative</source>
        <translation>relatif</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>homonyme</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>quinte</translation>
    </message>
    <message>
        <source>seventh or extension</source>
        <translation>septième ou extension</translation>
    </message>
    <message>
        <source>bass</source>
        <translation>basse</translation>
    </message>
    <message>
        <source>no chord</source>
        <translation>sans accord</translation>
    </message>
    <message>
        <source>early boundary</source>
        <translation>limite en avance</translation>
    </message>
    <message>
        <source>late boundary</source>
        <translation>limite en retard</translation>
    </message>
    <message>
        <source>right</source>
        <translation>juste</translation>
    </message>
    <message>
        <source>it has more than %L1 chords, the limit</source>
        <translation>il dépasse la limite de %L1 accords</translation>
    </message>
    <message>
        <source>its time is too large to be in seconds</source>
        <translation>son instant est trop grand pour être en secondes</translation>
    </message>
    <message>
        <source>entry %1: %2</source>
        <translation>entrée %1 : %2</translation>
    </message>
    <message>
        <source>there is no chord after the time</source>
        <translation>il n&apos;y a pas d&apos;accord après l&apos;instant</translation>
    </message>
    <message>
        <source>“%1” is not a chord: %2</source>
        <translation>« %1 » n&apos;est pas un accord : %2</translation>
    </message>
    <message>
        <source>it ends at %1 s, before it starts at %2 s</source>
        <translation>elle finit à %1 s, avant de commencer à %2 s</translation>
    </message>
    <message>
        <source>it starts at %1 s, before the chord before it ends at %2 s</source>
        <translation>elle commence à %1 s, avant la fin de l&apos;accord précédent à %2 s</translation>
    </message>
    <message>
        <source>it holds Roman numerals (%1), not chord names</source>
        <translation>il contient des chiffres romains (%1), pas des noms d&apos;accords</translation>
    </message>
    <message>
        <source>it holds labels that are not chords, such as %1</source>
        <translation>il contient des étiquettes qui ne sont pas des accords, comme %1</translation>
    </message>
    <message>
        <source>Further rows that are wrong: %1</source>
        <translation>Autres lignes fausses : %1</translation>
    </message>
    <message>
        <source>this beat is not later than the one before it</source>
        <translation>ce temps ne vient pas après le précédent</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>it has more cells than the header has columns</source>
        <translation>elle a plus de cellules que l&apos;en-tête n&apos;a de colonnes</translation>
    </message>
    <message>
        <source>“%1” in the column %2 is not a number of cents</source>
        <translation>« %1 » dans la colonne %2 n&apos;est pas un nombre de cents</translation>
    </message>
    <message>
        <source>it has no header row that names columns such as id, source and labels</source>
        <translation>il n&apos;a pas d&apos;en-tête avec des colonnes comme id, source et labels</translation>
    </message>
    <message>
        <source>it has no lane called “%1”</source>
        <translation>il n&apos;a pas de piste nommée « %1 »</translation>
    </message>
    <message>
        <source>no song is in the split “%1”</source>
        <translation>aucun morceau n&apos;est dans la partition « %1 »</translation>
    </message>
    <message>
        <source>its first column must hold rising beat times in seconds</source>
        <translation>sa première colonne doit contenir des instants croissants en secondes</translation>
    </message>
    <message>
        <source>a row of bothchroma must hold a time and 24 values</source>
        <translation>une ligne de bothchroma doit contenir un instant et 24 valeurs</translation>
    </message>
    <message>
        <source>frames must be 2048 samples apart at 44,100 Hz</source>
        <translation>les trames doivent être espacées de 2048 échantillons à 44 100 Hz</translation>
    </message>
    <message>
        <source>it holds no frames</source>
        <translation>il ne contient aucune trame</translation>
    </message>
    <message>
        <source>it holds values that are negative or not numbers, so it is not chroma</source>
        <translation>il contient des valeurs négatives ou non numériques, ce n&apos;est donc pas du chroma</translation>
    </message>
    <message>
        <source>it has %1 columns; NNLS chroma has 24, and beat chroma 13 or 25</source>
        <translation>il a %1 colonnes ; le chroma NNLS en a 24, le chroma par temps 13 ou 25</translation>
    </message>
    <message>
        <source>it holds no labels</source>
        <translation>il ne contient aucune étiquette</translation>
    </message>
    <message>
        <source>a row must hold a start, an end and a chord</source>
        <translation>une ligne doit contenir un début, une fin et un accord</translation>
    </message>
    <message>
        <source>it is not text, so it holds no labels</source>
        <translation>ce n&apos;est pas du texte, il ne contient donc pas d&apos;étiquettes</translation>
    </message>
    <message>
        <source>it is a ChordPro song sheet, whose chords have no times</source>
        <translation>c&apos;est une feuille ChordPro, dont les accords ne sont pas minutés</translation>
    </message>
    <message>
        <source>its times are frames at a rate that it does not state; export it in seconds</source>
        <translation>ses instants sont des échantillons à une fréquence non indiquée ; exportez-le en secondes</translation>
    </message>
    <message>
        <source>Harte labels</source>
        <translation>Étiquettes de Harte</translation>
    </message>
    <message>
        <source>JAMS, with beats, key and sections</source>
        <translation>JAMS, avec temps, tonalité et sections</translation>
    </message>
    <message>
        <source>Sonic Visualiser layer</source>
        <translation>Calque Sonic Visualiser</translation>
    </message>
    <message>
        <source>Sonic Visualiser regions as CSV</source>
        <translation>Régions Sonic Visualiser en CSV</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Marqueurs Audacity</translation>
    </message>
    <message>
        <source>Beat list</source>
        <translation>Liste de temps</translation>
    </message>
    <message>
        <source>there are no beats to write</source>
        <translation>il n&apos;y a pas de temps à écrire</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>des temps</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>des tonalités</translation>
    </message>
    <message>
        <source>sections</source>
        <translation>des sections</translation>
    </message>
    <message>
        <source>it holds no chords, only %1</source>
        <translation>il ne contient pas d&apos;accords, seulement %1</translation>
    </message>
    <message>
        <source>no line starts with a time such as [01:23.45], so these lyrics cannot be placed</source>
        <translation>aucune ligne ne commence par un instant comme [01:23.45], ces paroles ne peuvent pas être placées</translation>
    </message>
    <message>
        <source>it is not a Chordline model</source>
        <translation>ce n&apos;est pas un modèle Chordline</translation>
    </message>
    <message>
        <source>it was made by a newer version of Chordline</source>
        <translation>il vient d&apos;une version plus récente de Chordline</translation>
    </message>
    <message>
        <source>the model is damaged</source>
        <translation>le modèle est endommagé</translation>
    </message>
    <message>
        <source>it is not a NumPy array</source>
        <translation>ce n&apos;est pas un tableau NumPy</translation>
    </message>
    <message>
        <source>features must be a two-dimensional array of little-endian floats</source>
        <translation>les descripteurs doivent être un tableau à deux dimensions de flottants petit-boutistes</translation>
    </message>
    <message>
        <source>it is cut short: its header promises %1 rows</source>
        <translation>il est tronqué : son en-tête annonce %1 lignes</translation>
    </message>
    <message>
        <source>“%1” is missing or wrong</source>
        <translation>« %1 » manque ou est incorrect</translation>
    </message>
    <message>
        <source>it is not a Chordline project</source>
        <translation>ce n&apos;est pas un projet Chordline</translation>
    </message>
    <message>
        <source>the project is damaged: %1</source>
        <translation>le projet est endommagé : %1</translation>
    </message>
    <message>
        <source>what was read back differs from what was saved</source>
        <translation>ce qui a été relu diffère de ce qui a été enregistré</translation>
    </message>
    <message>
        <source>it does not start with a time after that of the line before</source>
        <translation>elle ne commence pas par un instant postérieur à celui de la ligne précédente</translation>
    </message>
    <message>
        <source>this point has no frame, or its layer no sample rate</source>
        <translation>ce point n&apos;a pas d&apos;échantillon, ou son calque pas de fréquence d&apos;échantillonnage</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>le XML est endommagé : %1</translation>
    </message>
    <message>
        <source>“%1” does not start with a time</source>
        <translation>« %1 » ne commence pas par un instant</translation>
    </message>
    <message>
        <source>no row starts with a time, so this is not a list of labels</source>
        <translation>aucune ligne ne commence par un instant, ce n&apos;est donc pas une liste d&apos;étiquettes</translation>
    </message>
    <message>
        <source>“%1” is not a degree; degrees run from 1 to 13, after any b or #</source>
        <translation>« %1 » n&apos;est pas un degré ; les degrés vont de 1 à 13, après un éventuel b ou #</translation>
    </message>
    <message>
        <source>a quality such as maj or min7 must follow the colon</source>
        <translation>une qualité comme maj ou min7 doit suivre les deux-points</translation>
    </message>
    <message>
        <source>“%1” is not a Harte quality</source>
        <translation>« %1 » n&apos;est pas une qualité de Harte</translation>
    </message>
    <message>
        <source>the list of degrees must end with a closing bracket</source>
        <translation>la liste des degrés doit finir par une parenthèse</translation>
    </message>
    <message>
        <source>“%1” is not a root; a root is a letter from A to G, then any b or #</source>
        <translation>« %1 » n&apos;est pas une fondamentale ; c&apos;est une lettre de A à G, puis b ou #</translation>
    </message>
    <message>
        <source>“2” can mean sus2 or add9; type one of those</source>
        <translation>« 2 » peut vouloir dire sus2 ou add9 ; tapez l&apos;un des deux</translation>
    </message>
    <message>
        <source>“alt” names no fixed notes; say which, as in 7b9 or 7#5</source>
        <translation>« alt » ne fixe pas les notes ; précisez, comme 7b9 ou 7#5</translation>
    </message>
    <message>
        <source>a degree such as 9 must follow</source>
        <translation>un degré comme 9 doit suivre</translation>
    </message>
    <message>
        <source>“%1” is not part of a chord name</source>
        <translation>« %1 » ne fait pas partie d&apos;un nom d&apos;accord</translation>
    </message>
    <message>
        <source>after the slash comes a bass note or a degree, not “%1”</source>
        <translation>après la barre vient une basse ou un degré, pas « %1 »</translation>
    </message>
    <message>
        <source>%1 minor</source>
        <translation>%1 mineur</translation>
    </message>
    <message>
        <source>%1 major</source>
        <translation>%1 majeur</translation>
    </message>
    <message>
        <source>a chord starts with a note name, N for no chord or X for unknown</source>
        <translation>un accord commence par une note, N pour aucun accord ou X pour inconnu</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>Guitare</translation>
    </message>
    <message>
        <source>Ukulele</source>
        <translation>Ukulélé</translation>
    </message>
    <message>
        <source>Piano</source>
        <translation>Piano</translation>
    </message>
    <message>
        <source>Guitar, drop D</source>
        <translation>Guitare, drop D</translation>
    </message>
    <message>
        <source>Guitar, DADGAD</source>
        <translation>Guitare, DADGAD</translation>
    </message>
    <message>
        <source>Guitar, open G</source>
        <translation>Guitare, open G</translation>
    </message>
    <message>
        <source>Guitar, open D</source>
        <translation>Guitare, open D</translation>
    </message>
    <message>
        <source>Baritone ukulele</source>
        <translation>Ukulélé baryton</translation>
    </message>
    <message>
        <source>this is not a model of chord sequences</source>
        <translation>ce n&apos;est pas un modèle de suites d&apos;accords</translation>
    </message>
    <message>
        <source>cross-validation needs songs with chords in at least three albums or folds</source>
        <translation>la validation croisée demande des morceaux avec accords dans au moins trois albums ou plis</translation>
    </message>
    <message>
        <source>“%1” is not a kind of network block</source>
        <translation>« %1 » n&apos;est pas un type de bloc de réseau</translation>
    </message>
    <message>
        <source>a network cannot have %1 channels</source>
        <translation>un réseau ne peut pas avoir %1 canaux</translation>
    </message>
    <message>
        <source>the model&apos;s weights do not fit its settings</source>
        <translation>les poids du modèle ne correspondent pas à ses réglages</translation>
    </message>
    <message>
        <source>these features have no 100 Hz band, which this model needs</source>
        <translation>ces descripteurs n&apos;ont pas la bande de 100 Hz dont ce modèle a besoin</translation>
    </message>
    <message>
        <source>a model of the kind “%1” does not recognise chords</source>
        <translation>un modèle de type « %1 » ne reconnaît pas les accords</translation>
    </message>
    <message>
        <source>Overall, %</source>
        <translation>Global, %</translation>
    </message>
    <message>
        <source>% of each reference</source>
        <translation>% de chaque référence</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Songs, %</source>
        <translation>Morceaux, %</translation>
    </message>
    <message>
        <source>%1 less %2: %3 points of %4 (95% interval %5 to %6)</source>
        <translation>%1 moins %2 : %3 points de %4 (intervalle à 95 % de %5 à %6)</translation>
    </message>
    <message>
        <source>Kinds of error</source>
        <translation>Types d&apos;erreur</translation>
    </message>
    <message>
        <source>% of the time</source>
        <translation>% de la durée</translation>
    </message>
    <message>
        <source>By quality</source>
        <translation>Par qualité</translation>
    </message>
    <message>
        <source>By root interval</source>
        <translation>Par intervalle</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>found</source>
        <translation>trouvé</translation>
    </message>
    <message>
        <source>root only</source>
        <translation>fondamentale seule</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>manqué</translation>
    </message>
    <message>
        <source>Seconds after the reference&apos;s change</source>
        <translation>Secondes après le changement de la référence</translation>
    </message>
    <message>
        <source>Changes of chord</source>
        <translation>Changements d&apos;accord</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>égalité</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additif</translation>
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
        <translation>Adaptatif</translation>
    </message>
    <message>
        <source>Smoothing (a missing bar is infinite)</source>
        <translation>Lissage (une barre absente est infinie)</translation>
    </message>
    <message>
        <source>Bits a chord</source>
        <translation>Bits par accord</translation>
    </message>
    <message>
        <source>train</source>
        <translation>entraînement</translation>
    </message>
    <message>
        <source>test</source>
        <translation>test</translation>
    </message>
    <message>
        <source>test, seen</source>
        <translation>test, vus</translation>
    </message>
    <message>
        <source>test, unseen</source>
        <translation>test, inédits</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2 : %3</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n&apos;existe pas</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c&apos;est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>you do not have permission to read it</source>
        <translation>vous n&apos;avez pas le droit de le lire</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB, the limit for this kind of file</source>
        <translation>il dépasse %1 Mio, la limite pour ce type de fichier</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>le fichier est endommagé : %1</translation>
    </message>
    <message>
        <source>it could not be written (%1)</source>
        <translation>il n&apos;a pas pu être écrit (%1)</translation>
    </message>
    <message>
        <source>a part of Chordline could not be loaded (%1)</source>
        <translation>une partie de Chordline n&apos;a pas pu être chargée (%1)</translation>
    </message>
    <message>
        <source>cross-validation needs a fold column with at least two values</source>
        <translation>la validation croisée demande une colonne fold avec au moins deux valeurs</translation>
    </message>
    <message>
        <source>this checkpoint is from a training with other songs or settings; remove it to start afresh</source>
        <translation>ce point de reprise vient d&apos;un entraînement avec d&apos;autres morceaux ou réglages ; supprimez-le pour recommencer</translation>
    </message>
    <message>
        <source>only a network can be fine-tuned; train the papers&apos; models afresh</source>
        <translation>seul un réseau peut être affiné ; réentraînez les modèles des articles</translation>
    </message>
    <message>
        <source>%1 songs are too few: training needs at least %2, so that one can be held out</source>
        <translation>%1 morceaux ne suffisent pas : il en faut au moins %2 pour en réserver un</translation>
    </message>
    <message>
        <source>it is too short to learn from</source>
        <translation>il est trop court pour l&apos;apprentissage</translation>
    </message>
    <message>
        <source>beats are learned from recordings, not from features</source>
        <translation>les temps s&apos;apprennent sur des enregistrements, pas sur des descripteurs</translation>
    </message>
    <message>
        <source>none of its chords is checked or known</source>
        <translation>aucun de ses accords n&apos;est vérifié ou connu</translation>
    </message>
    <message>
        <source>no beat of these songs has a label to learn from</source>
        <translation>aucun temps de ces morceaux n&apos;a d&apos;étiquette à apprendre</translation>
    </message>
    <message>
        <source>it has no songs to learn from</source>
        <translation>il n&apos;a aucun morceau à apprendre</translation>
    </message>
    <message>
        <source>The song&apos;s chords on the circle of fifths</source>
        <translation>Les accords du morceau sur le cycle des quintes</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Recurring progressions</source>
        <translation>Progressions récurrentes</translation>
    </message>
    <message>
        <source>From outside the key</source>
        <translation>Hors de la tonalité</translation>
    </message>
    <message>
        <source>Changes of key</source>
        <translation>Changements de tonalité</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>Part de la durée</translation>
    </message>
    <message>
        <source>Harmony</source>
        <translation>Harmonie</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>Strength of the partials</source>
        <translation>Force des partiels</translation>
    </message>
    <message>
        <source>Cents from the notes of A = 440 Hz</source>
        <translation>Cents par rapport aux notes du La 440 Hz</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>diapason</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>Ouvrir un modèle</translation>
    </message>
    <message>
        <source>Rename Lane</source>
        <translation>Renommer la piste</translation>
    </message>
    <message>
        <source>Rename lane</source>
        <translation>Renommer la piste</translation>
    </message>
    <message>
        <source>Section from %1</source>
        <translation>Section à partir de %1</translation>
    </message>
    <message>
        <source>Name section</source>
        <translation>Nommer la section</translation>
    </message>
    <message>
        <source>The whole song</source>
        <translation>Tout le morceau</translation>
    </message>
    <message>
        <source>From %1 until the next change</source>
        <translation>De %1 jusqu&apos;au prochain changement</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Tonalité</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Pour</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tonalité</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Fixer la tonalité</translation>
    </message>
    <message>
        <source>&amp;Estimate it from the recording</source>
        <translation>L&apos;&amp;estimer d&apos;après l&apos;enregistrement</translation>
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
        <translation>&amp;Diapason</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Diapason</translation>
    </message>
    <message>
        <source>Set tuning</source>
        <translation>Fixer le diapason</translation>
    </message>
    <message>
        <source>Major and minor triads</source>
        <translation>Triades majeures et mineures</translation>
    </message>
    <message>
        <source>Triads and sevenths</source>
        <translation>Triades et septièmes</translation>
    </message>
    <message>
        <source>Any chord</source>
        <translation>Tout accord</translation>
    </message>
    <message>
        <source>&amp;Annotator</source>
        <translation>&amp;Annotateur</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modèle</translation>
    </message>
    <message>
        <source>&amp;Vocabulary</source>
        <translation>&amp;Vocabulaire</translation>
    </message>
    <message>
        <source>The recogniser keeps to it, and other labels are flagged.</source>
        <translation>La reconnaissance s&apos;y tient, et les autres étiquettes sont signalées.</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Réglages du projet</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Réglages du projet</translation>
    </message>
    <message>
        <source>Tune to %1 Cents</source>
        <translation>Accorder à %1 cents</translation>
    </message>
    <message>
        <source>This recording lies %1 cents from A = 440 Hz, between two keys, so every chord may be a semitone out.</source>
        <translation>Cet enregistrement est à %1 cents du La 440 Hz, entre deux tonalités : chaque accord peut être faux d&apos;un demi-ton.</translation>
    </message>
    <message>
        <source>The labels of “%1” seem to belong to another song.</source>
        <translation>Les étiquettes de « %1 » semblent venir d&apos;un autre morceau.</translation>
    </message>
    <message>
        <source>Align labels</source>
        <translation>Aligner les étiquettes</translation>
    </message>
    <message>
        <source>Correct the Labels</source>
        <translation>Corriger les étiquettes</translation>
    </message>
    <message>
        <source>moved by %L1 s</source>
        <translation>décalée de %L1 s</translation>
    </message>
    <message>
        <source>stretched by %L1%</source>
        <translation>étirée de %L1 %</translation>
    </message>
    <message>
        <source>transposed by %1</source>
        <translation>transposée de %1</translation>
    </message>
    <message>
        <source>“%1” fits this recording better %2.</source>
        <translation>« %1 » correspond mieux à cet enregistrement une fois %2.</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Exporter la grille</translation>
    </message>
    <message>
        <source>&amp;Left-Handed</source>
        <translation>Pour &amp;gaucher</translation>
    </message>
    <message>
        <source>Chord Symbols (Em7)</source>
        <translation>Symboles (Em7)</translation>
    </message>
    <message>
        <source>Harte Labels (E:min7)</source>
        <translation>Étiquettes de Harte (E:min7)</translation>
    </message>
    <message>
        <source>Roman Numerals (vi7)</source>
        <translation>Chiffres romains (vi7)</translation>
    </message>
    <message>
        <source>Nashville Numbers (6m7)</source>
        <translation>Chiffres de Nashville (6m7)</translation>
    </message>
    <message>
        <source>Full Chords</source>
        <translation>Accords complets</translation>
    </message>
    <message>
        <source>Simplify to Sevenths</source>
        <translation>Simplifier en septièmes</translation>
    </message>
    <message>
        <source>Simplify to Triads</source>
        <translation>Simplifier en triades</translation>
    </message>
    <message>
        <source>The Chart and the Sound</source>
        <translation>La grille et le son</translation>
    </message>
    <message>
        <source>Only the Chart</source>
        <translation>La grille seule</translation>
    </message>
    <message>
        <source>Only the Sound</source>
        <translation>Le son seul</translation>
    </message>
    <message>
        <source>&amp;Instrument</source>
        <translation>&amp;Instrument</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Noms</translation>
    </message>
    <message>
        <source>&amp;Fold Identical Repeats</source>
        <translation>&amp;Replier les reprises identiques</translation>
    </message>
    <message>
        <source>Transpose &amp;Up</source>
        <translation>Transposer vers le &amp;haut</translation>
    </message>
    <message>
        <source>Transpose &amp;Down</source>
        <translation>Transposer vers le &amp;bas</translation>
    </message>
    <message>
        <source>&amp;What Is Transposed</source>
        <translation>Ce &amp;qui est transposé</translation>
    </message>
    <message>
        <source>Capo a Fret Higher</source>
        <translation>Capo une case plus haut</translation>
    </message>
    <message>
        <source>Capo a Fret Lower</source>
        <translation>Capo une case plus bas</translation>
    </message>
    <message>
        <source>Capo for the &amp;Easiest Shapes</source>
        <translation>Capo pour les positions les plus &amp;faciles</translation>
    </message>
    <message>
        <source>&amp;Loop This Section</source>
        <translation>Bouc&amp;ler cette section</translation>
    </message>
    <message>
        <source>Count In a &amp;Bar</source>
        <translation>&amp;Décompter une mesure</translation>
    </message>
    <message>
        <source>Play at &amp;A = 440 Hz</source>
        <translation>Jouer au L&amp;a 440 Hz</translation>
    </message>
    <message>
        <source>&amp;Correct This Chord</source>
        <translation>&amp;Corriger cet accord</translation>
    </message>
    <message>
        <source>Write a Cue Above This Bar…</source>
        <translation>Écrire une indication sur cette mesure…</translation>
    </message>
    <message>
        <source>Find a Pro&amp;gression in a Folder…</source>
        <translation>Chercher une pro&amp;gression dans un dossier…</translation>
    </message>
    <message>
        <source>E&amp;xport Chart…</source>
        <translation>E&amp;xporter la grille…</translation>
    </message>
    <message>
        <source>&amp;Print Chart…</source>
        <translation>Im&amp;primer la grille…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler : %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir : %1</translation>
    </message>
    <message>
        <source>Start a Beat Earlier</source>
        <translation>Commencer un temps plus tôt</translation>
    </message>
    <message>
        <source>Start a Beat Later</source>
        <translation>Commencer un temps plus tard</translation>
    </message>
    <message>
        <source>Start 10 ms Earlier</source>
        <translation>Commencer 10 ms plus tôt</translation>
    </message>
    <message>
        <source>Start 10 ms Later</source>
        <translation>Commencer 10 ms plus tard</translation>
    </message>
    <message>
        <source>End a Beat Earlier</source>
        <translation>Finir un temps plus tôt</translation>
    </message>
    <message>
        <source>End a Beat Later</source>
        <translation>Finir un temps plus tard</translation>
    </message>
    <message>
        <source>End 10 ms Earlier</source>
        <translation>Finir 10 ms plus tôt</translation>
    </message>
    <message>
        <source>End 10 ms Later</source>
        <translation>Finir 10 ms plus tard</translation>
    </message>
    <message>
        <source>Take Alternative %1</source>
        <translation>Prendre l&apos;alternative %1</translation>
    </message>
    <message>
        <source>Hear Alternative %1</source>
        <translation>Écouter l&apos;alternative %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Remove the &amp;Label</source>
        <translation>Supprimer l&apos;é&amp;tiquette</translation>
    </message>
    <message>
        <source>&amp;Split at the Playhead</source>
        <translation>&amp;Scinder à la tête de lecture</translation>
    </message>
    <message>
        <source>&amp;Join with the Previous Chord</source>
        <translation>&amp;Joindre à l&apos;accord précédent</translation>
    </message>
    <message>
        <source>&amp;Quantise to the Grid</source>
        <translation>&amp;Quantifier sur les temps</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>&amp;Décaler</translation>
    </message>
    <message>
        <source>Snap to &amp;Beats, Half Beats or Nothing</source>
        <translation>Ai&amp;manter aux temps, aux demi-temps ou à rien</translation>
    </message>
    <message>
        <source>Transpose the Selection Up</source>
        <translation>Transposer la sélection vers le haut</translation>
    </message>
    <message>
        <source>Transpose the Selection Down</source>
        <translation>Transposer la sélection vers le bas</translation>
    </message>
    <message>
        <source>&amp;Find and Replace a Chord…</source>
        <translation>C&amp;hercher et remplacer un accord…</translation>
    </message>
    <message>
        <source>&amp;Edit the Label</source>
        <translation>&amp;Modifier l&apos;étiquette</translation>
    </message>
    <message>
        <source>&amp;Pick a Chord…</source>
        <translation>C&amp;hoisir un accord…</translation>
    </message>
    <message>
        <source>&amp;Alternatives</source>
        <translation>&amp;Alternatives</translation>
    </message>
    <message>
        <source>Write a &amp;Note</source>
        <translation>Écrire une &amp;note</translation>
    </message>
    <message>
        <source>&amp;Confirm and Move On</source>
        <translation>&amp;Confirmer et continuer</translation>
    </message>
    <message>
        <source>Mark as &amp;Unchecked</source>
        <translation>Marquer comme non &amp;vérifié</translation>
    </message>
    <message>
        <source>Go to the Most &amp;Doubtful Chord</source>
        <translation>Aller à l&apos;accord le plus &amp;douteux</translation>
    </message>
    <message>
        <source>Go to the Next Unchecked Chord</source>
        <translation>Aller au prochain accord non vérifié</translation>
    </message>
    <message>
        <source>Go to the Next &amp;Surprising Chord</source>
        <translation>Aller au prochain accord &amp;surprenant</translation>
    </message>
    <message>
        <source>Apply to &amp;Repeats…</source>
        <translation>Appliquer aux &amp;reprises…</translation>
    </message>
    <message>
        <source>&amp;Learn from Corrections</source>
        <translation>A&amp;pprendre des corrections</translation>
    </message>
    <message>
        <source>Re&amp;view What That Changed</source>
        <translation>Rev&amp;oir ce qui a changé</translation>
    </message>
    <message>
        <source>Keep &amp;Only the One Fix</source>
        <translation>Ne &amp;garder que cette correction</translation>
    </message>
    <message>
        <source>&amp;Next Chord</source>
        <translation>Accord &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Chord</source>
        <translation>Accord &amp;précédent</translation>
    </message>
    <message>
        <source>Next Beat</source>
        <translation>Temps suivant</translation>
    </message>
    <message>
        <source>Previous Beat</source>
        <translation>Temps précédent</translation>
    </message>
    <message>
        <source>Next Bar</source>
        <translation>Mesure suivante</translation>
    </message>
    <message>
        <source>Previous Bar</source>
        <translation>Mesure précédente</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Début</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>&amp;Fin</translation>
    </message>
    <message>
        <source>Lane Above</source>
        <translation>Piste au-dessus</translation>
    </message>
    <message>
        <source>Lane Below</source>
        <translation>Piste en dessous</translation>
    </message>
    <message>
        <source>Select to the Next Beat</source>
        <translation>Sélectionner jusqu&apos;au temps suivant</translation>
    </message>
    <message>
        <source>Select to the Previous Beat</source>
        <translation>Sélectionner jusqu&apos;au temps précédent</translation>
    </message>
    <message>
        <source>Select to the Next Chord</source>
        <translation>Sélectionner jusqu&apos;à l&apos;accord suivant</translation>
    </message>
    <message>
        <source>Select to the Previous Chord</source>
        <translation>Sélectionner jusqu&apos;à l&apos;accord précédent</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Clear the Selection</source>
        <translation>&amp;Effacer la sélection</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>A consensus needs two lanes that people made or checked.</source>
        <translation>Un consensus demande deux pistes faites ou vérifiées par des personnes.</translation>
    </message>
    <message>
        <source>Add consensus</source>
        <translation>Ajouter un consensus</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Consensus</translation>
    </message>
    <message>
        <source>Use This Lane as the &amp;Reference</source>
        <translation>Prendre cette piste pour &amp;référence</translation>
    </message>
    <message>
        <source>Add a &amp;Consensus Lane</source>
        <translation>Ajouter une piste de &amp;consensus</translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation>Différence &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Previous Difference</source>
        <translation>Différence &amp;précédente</translation>
    </message>
    <message>
        <source>Next Difference by Cos&amp;t</source>
        <translation>Différence suivante par coû&amp;t</translation>
    </message>
    <message>
        <source>Hear the Reference&apos;s Chord</source>
        <translation>Écouter l&apos;accord de la référence</translation>
    </message>
    <message>
        <source>Hear the Other Chord</source>
        <translation>Écouter l&apos;autre accord</translation>
    </message>
    <message>
        <source>&amp;Scores and Evidence</source>
        <translation>Scores et &amp;indices</translation>
    </message>
    <message>
        <source>Open &amp;Folders…</source>
        <translation>Ouvrir des &amp;dossiers…</translation>
    </message>
    <message>
        <source>&amp;Open a Manifest…</source>
        <translation>&amp;Ouvrir un manifeste…</translation>
    </message>
    <message>
        <source>&amp;Save Manifest…</source>
        <translation>&amp;Enregistrer le manifeste…</translation>
    </message>
    <message>
        <source>Score &amp;With</source>
        <translation>É&amp;valuer avec</translation>
    </message>
    <message>
        <source>&amp;Compare With</source>
        <translation>&amp;Comparer avec</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>E&amp;xporter les résultats…</translation>
    </message>
    <message>
        <source>&amp;Align All Labels…</source>
        <translation>&amp;Aligner toutes les étiquettes…</translation>
    </message>
    <message>
        <source>Save and Open the &amp;Next Unfinished Song</source>
        <translation>Enregistrer et ouvrir le &amp;prochain morceau inachevé</translation>
    </message>
    <message>
        <source>&amp;Train a Model…</source>
        <translation>En&amp;traîner un modèle…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modèles…</translation>
    </message>
    <message>
        <source>Add lane</source>
        <translation>Ajouter une piste</translation>
    </message>
    <message>
        <source>My labels</source>
        <translation>Mes étiquettes</translation>
    </message>
    <message>
        <source>Move lane</source>
        <translation>Déplacer la piste</translation>
    </message>
    <message>
        <source>Show or hide lane</source>
        <translation>Afficher ou masquer la piste</translation>
    </message>
    <message>
        <source>Blind mode</source>
        <translation>Mode aveugle</translation>
    </message>
    <message>
        <source>Tap beats</source>
        <translation>Battre les temps</translation>
    </message>
    <message>
        <source>Hide lane</source>
        <translation>Masquer la piste</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>Supprimer la piste</translation>
    </message>
    <message>
        <source>New &amp;Empty Lane</source>
        <translation>Nouvelle piste &amp;vide</translation>
    </message>
    <message>
        <source>New Lane from the Re&amp;cogniser</source>
        <translation>Nouvelle piste re&amp;connue</translation>
    </message>
    <message>
        <source>&amp;Duplicate This Lane</source>
        <translation>&amp;Dupliquer cette piste</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>M&amp;onter</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>D&amp;escendre</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Masquer</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Afficher</translation>
    </message>
    <message>
        <source>&amp;Remove This Lane</source>
        <translation>&amp;Supprimer cette piste</translation>
    </message>
    <message>
        <source>&amp;Add a Beat at the Playhead</source>
        <translation>&amp;Ajouter un temps à la tête de lecture</translation>
    </message>
    <message>
        <source>Restore beats</source>
        <translation>Rétablir les temps</translation>
    </message>
    <message>
        <source>&amp;Halve the Tempo</source>
        <translation>Di&amp;viser le tempo par deux</translation>
    </message>
    <message>
        <source>&amp;Double the Tempo</source>
        <translation>&amp;Doubler le tempo</translation>
    </message>
    <message>
        <source>&amp;Move the Bar Lines a Beat Later</source>
        <translation>Décaler les &amp;barres d&apos;un temps</translation>
    </message>
    <message>
        <source>M&amp;etre</source>
        <translation>M&amp;esure</translation>
    </message>
    <message>
        <source>&amp;Tap a Beat</source>
        <translation>Battre un &amp;temps</translation>
    </message>
    <message>
        <source>Start a &amp;Bar Here</source>
        <translation>Commencer une &amp;mesure ici</translation>
    </message>
    <message>
        <source>&amp;Remove the Nearest Beat</source>
        <translation>&amp;Supprimer le temps le plus proche</translation>
    </message>
    <message>
        <source>Move the Nearest Beat 10 ms Earlier</source>
        <translation>Avancer de 10 ms le temps le plus proche</translation>
    </message>
    <message>
        <source>Move the Nearest Beat 10 ms Later</source>
        <translation>Retarder de 10 ms le temps le plus proche</translation>
    </message>
    <message>
        <source>Re&amp;store the Beats That Were Heard</source>
        <translation>&amp;Rétablir les temps détectés</translation>
    </message>
    <message>
        <source>Remove section</source>
        <translation>Supprimer la section</translation>
    </message>
    <message>
        <source>&amp;Analyse Again</source>
        <translation>&amp;Analyser à nouveau</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>Analyser à nouveau</translation>
    </message>
    <message>
        <source>&amp;Blind Mode</source>
        <translation>Mode a&amp;veugle</translation>
    </message>
    <message>
        <source>&amp;Key…</source>
        <translation>&amp;Tonalité…</translation>
    </message>
    <message>
        <source>&amp;Tuning…</source>
        <translation>&amp;Diapason…</translation>
    </message>
    <message>
        <source>A&amp;lign Labels…</source>
        <translation>A&amp;ligner les étiquettes…</translation>
    </message>
    <message>
        <source>Start or Rename a &amp;Section Here…</source>
        <translation>Commencer ou renommer une &amp;section ici…</translation>
    </message>
    <message>
        <source>&amp;Remove This Section</source>
        <translation>Su&amp;pprimer cette section</translation>
    </message>
    <message>
        <source>Annotator, &amp;Model and Vocabulary…</source>
        <translation>Annotateur, &amp;modèle et vocabulaire…</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>The language changes at the next start. The translations are machine-made.</source>
        <translation>La langue change au prochain démarrage. Les traductions sont automatiques.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vider la liste</translation>
    </message>
    <message>
        <source>Open the &amp;Demo Song</source>
        <translation>Ouvrir le morceau de &amp;démonstration</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Enregistrer le projet</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Enregistrer le projet &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Locate Recording…</source>
        <translation>&amp;Localiser l&apos;enregistrement…</translation>
    </message>
    <message>
        <source>&amp;Import Labels or Lyrics…</source>
        <translation>&amp;Importer des étiquettes ou des paroles…</translation>
    </message>
    <message>
        <source>&amp;Export This Lane…</source>
        <translation>E&amp;xporter cette piste…</translation>
    </message>
    <message>
        <source>Export All La&amp;nes…</source>
        <translation>Exporter &amp;toutes les pistes…</translation>
    </message>
    <message>
        <source>&amp;Close Song</source>
        <translation>&amp;Fermer le morceau</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Selection</source>
        <translation>Zoom sur la &amp;sélection</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Whole Song</source>
        <translation>Zoom sur t&amp;out le morceau</translation>
    </message>
    <message>
        <source>Lane as a &amp;Table</source>
        <translation>Piste en &amp;tableau</translation>
    </message>
    <message>
        <source>&amp;Chroma</source>
        <translation>&amp;Chroma</translation>
    </message>
    <message>
        <source>&amp;Pitch Spectrogram</source>
        <translation>S&amp;pectrogramme des hauteurs</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>Panneau s&amp;uivant</translation>
    </message>
    <message>
        <source>Chord Na&amp;mes</source>
        <translation>No&amp;ms des accords</translation>
    </message>
    <message>
        <source>&amp;Everyday (Em7/G)</source>
        <translation>&amp;Usuels (Em7/G)</translation>
    </message>
    <message>
        <source>&amp;Harte (E:min7/b3)</source>
        <translation>&amp;Harte (E:min7/b3)</translation>
    </message>
    <message>
        <source>E&amp;nglish Notes (B♭, B)</source>
        <translation>Notes a&amp;nglaises (B♭, B)</translation>
    </message>
    <message>
        <source>&amp;German Notes (B, H)</source>
        <translation>Notes &amp;allemandes (B, H)</translation>
    </message>
    <message>
        <source>&amp;Do Re Mi</source>
        <translation>&amp;Do Ré Mi</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Lecture ou pause</translation>
    </message>
    <message>
        <source>Play This &amp;Chord</source>
        <translation>Jouer cet &amp;accord</translation>
    </message>
    <message>
        <source>&amp;Loop the Selection</source>
        <translation>&amp;Boucler la sélection</translation>
    </message>
    <message>
        <source>&amp;Hear the Chords</source>
        <translation>&amp;Entendre les accords</translation>
    </message>
    <message>
        <source>Hear a Clic&amp;k</source>
        <translation>Entendre un &amp;clic</translation>
    </message>
    <message>
        <source>Le&amp;vels…</source>
        <translation>Ni&amp;veaux…</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Ralentir</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Accélé&amp;rer</translation>
    </message>
    <message>
        <source>&amp;Normal Speed</source>
        <translation>Vitesse &amp;normale</translation>
    </message>
    <message>
        <source>About Chordline</source>
        <translation>À propos de Chordline</translation>
    </message>
    <message>
        <source>Chordline %1

Free software under the GNU General Public License, version 3 or later.

It builds on the work of Ellis and Weller, Mauch and Dixon, and Harte, and its models learned from the McGill Billboard, Isophonics and POP909 data.</source>
        <translation>Chordline %1

Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure.

Il s&apos;appuie sur les travaux d&apos;Ellis et Weller, de Mauch et Dixon et de Harte, et ses modèles ont appris des données McGill Billboard, Isophonics et POP909. Cette traduction est automatique.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Raccourcis</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Chercher une commande…</translation>
    </message>
    <message>
        <source>&amp;About Chordline</source>
        <translation>À &amp;propos de Chordline</translation>
    </message>
    <message>
        <source>typed, checked</source>
        <translation>saisi, vérifié</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>saisi</translation>
    </message>
    <message>
        <source>imported, checked</source>
        <translation>importé, vérifié</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importé</translation>
    </message>
    <message>
        <source>recognised, checked</source>
        <translation>reconnu, vérifié</translation>
    </message>
    <message>
        <source>recognised, not checked</source>
        <translation>reconnu, non vérifié</translation>
    </message>
    <message>
        <source>180 Beatles songs</source>
        <translation>180 chansons des Beatles</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Billboard songs and rendered music</source>
        <translation>Morceaux Billboard et musique de synthèse</translation>
    </message>
    <message>
        <source>ew3: Ellis and Weller&apos;s SVM, in all keys</source>
        <translation>ew3 : la SVM d&apos;Ellis et Weller, dans tous les tons</translation>
    </message>
    <message>
        <source>ew4: their SVM, without transposed copies</source>
        <translation>ew4 : leur SVM, sans copies transposées</translation>
    </message>
    <message>
        <source>hmm: their Gaussian baseline</source>
        <translation>hmm : leur modèle gaussien de base</translation>
    </message>
    <message>
        <source>Chord sequences</source>
        <translation>Suites d&apos;accords</translation>
    </message>
    <message>
        <source>Billboard songs</source>
        <translation>Morceaux Billboard</translation>
    </message>
    <message>
        <source>Change model</source>
        <translation>Changer de modèle</translation>
    </message>
    <message>
        <source>a cell starts with a quotation mark that is never closed</source>
        <translation>une cellule commence par un guillemet qui n’est jamais fermé</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>Exporter les étiquettes</translation>
    </message>
    <message>
        <source>%1 of these %2 chords are the recogniser&apos;s, and nobody has checked them.</source>
        <translation>%1 de ces %2 accords viennent de la reconnaissance, et personne ne les a vérifiés.</translation>
    </message>
    <message>
        <source>For ground truth, write those as X (unknown), which scoring leaves out.</source>
        <translation>Pour une vérité terrain, écrivez-les comme X (inconnu), ce que l&apos;évaluation ignore.</translation>
    </message>
    <message>
        <source>Write Them as They &amp;Are</source>
        <translation>Les écrire &amp;tels quels</translation>
    </message>
    <message>
        <source>Write Them as &amp;X</source>
        <translation>Les écrire comme &amp;X</translation>
    </message>
    <message>
        <source>it exists already; choose another name</source>
        <translation>il existe déjà ; choisissez un autre nom</translation>
    </message>
    <message>
        <source>Score with the &amp;Default Model</source>
        <translation>Évaluer avec le modèle par &amp;défaut</translation>
    </message>
    <message>
        <source>sound at %1 Hz cannot be resampled</source>
        <translation>un son à %1 Hz ne peut pas être rééchantillonné</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ActionTable</name>
    <message>
        <source>%1 begins a chord, so no command can have it.</source>
        <translation>%1 commence un accord, aucune commande ne peut donc l&apos;utiliser.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::AlignPanel</name>
    <message>
        <source>Each change&apos;s distance from its nearest beat</source>
        <translation>Écart de chaque changement au temps le plus proche</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Find Offset and Speed</source>
        <translation>Trouver décalage et vitesse</translation>
    </message>
    <message>
        <source>Follow Drift Too</source>
        <translation>Suivre la dérive</translation>
    </message>
    <message>
        <source>Original Times</source>
        <translation>Instants d&apos;origine</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Semitones</source>
        <translation>Demi-tons</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Drag the lane to shift it, or a boundary to pin it.</source>
        <translation>Glissez la piste pour la décaler, ou une limite pour l&apos;ancrer.</translation>
    </message>
    <message>
        <source>These labels seem to belong to another song.</source>
        <translation>Ces étiquettes semblent venir d&apos;un autre morceau.</translation>
    </message>
    <message>
        <source>The original times fit already.</source>
        <translation>Les instants d&apos;origine conviennent déjà.</translation>
    </message>
    <message>
        <source>Confidence %1%.</source>
        <translation>Confiance de %1 %.</translation>
    </message>
    <message>
        <source>Roots agree with the recogniser %1% of the time.</source>
        <translation>Les fondamentales concordent avec la reconnaissance à %1 %.</translation>
    </message>
    <message>
        <source>As a change of tape speed, that is %1 cents.</source>
        <translation>En vitesse de bande, cela fait %1 cents.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>After the beat, s</source>
        <translation>Après le temps, s</translation>
    </message>
    <message>
        <source>After the heard change, s</source>
        <translation>Après le changement entendu, s</translation>
    </message>
    <message>
        <source>before</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>after</source>
        <translation>après</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>dérive</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Aligner</name>
    <message>
        <source>Align labels</source>
        <translation>Aligner les étiquettes</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Alignement</translation>
    </message>
</context>
<context>
    <name>chordline::ui::AudioOutput</name>
    <message>
        <source>No sound: no output device was found. On Linux, PulseAudio or PipeWire has to be running.</source>
        <translation>Pas de son : aucune sortie trouvée. Sous Linux, PulseAudio ou PipeWire doit être lancé.</translation>
    </message>
    <message>
        <source>No sound: the output device stopped working. Press Play to try again.</source>
        <translation>Pas de son : la sortie ne répond plus. Appuyez sur Lecture pour réessayer.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CellEditor</name>
    <message>
        <source>Chord name</source>
        <translation>Nom de l&apos;accord</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChartPage</name>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Transpose %1</source>
        <translation>Transposer %1</translation>
    </message>
    <message>
        <source>Capo %1</source>
        <translation>Capo %1</translation>
    </message>
    <message>
        <source>No capo</source>
        <translation>Sans capo</translation>
    </message>
    <message>
        <source>Easier with capo %1</source>
        <translation>Plus facile avec capo %1</translation>
    </message>
    <message>
        <source>Easier without</source>
        <translation>Plus facile sans</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChartSheet</name>
    <message>
        <source>Chart</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Above bar %1</source>
        <translation>Sur la mesure %1</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Indication</translation>
    </message>
    <message>
        <source>Write a cue</source>
        <translation>Écrire une indication</translation>
    </message>
    <message>
        <source>Listening for the chords…</source>
        <translation>Écoute des accords…</translation>
    </message>
    <message>
        <source>There are no chords here. They can be typed in the Timeline.</source>
        <translation>Il n&apos;y a pas d&apos;accords ici. On peut les saisir dans la chronologie.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChoiceList</name>
    <message>
        <source>Chords to choose from</source>
        <translation>Accords au choix</translation>
    </message>
    <message>
        <source>Click a chord to take it, or its triangle to hear it first</source>
        <translation>Cliquez sur un accord pour le prendre, ou sur son triangle pour l&apos;écouter</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordEditor</name>
    <message>
        <source>Label %1</source>
        <translation>Étiquette %1</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>Mark as unchecked</source>
        <translation>Marquer comme non vérifié</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Modifier la note</translation>
    </message>
    <message>
        <source>Every chord in this lane is checked.</source>
        <translation>Tous les accords de cette piste sont vérifiés.</translation>
    </message>
    <message>
        <source>No chord in this lane is surprising.</source>
        <translation>Aucun accord de cette piste n&apos;est surprenant.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Joindre</translation>
    </message>
    <message>
        <source>Remove labels</source>
        <translation>Supprimer des étiquettes</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>Déplacer la limite</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transposer</translation>
    </message>
    <message>
        <source>Quantise</source>
        <translation>Quantifier</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Remplacer %1</translation>
    </message>
    <message>
        <source>Chords copied: %1</source>
        <translation>Accords copiés : %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordEntry</name>
    <message>
        <source>Chord name</source>
        <translation>Nom de l&apos;accord</translation>
    </message>
    <message>
        <source>Type a chord, such as Em7/G</source>
        <translation>Tapez un accord : Em7/G</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordPicker</name>
    <message>
        <source>Pick a Chord</source>
        <translation>Choisir un accord</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>sans %1</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Fondamentale</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Basse</translation>
    </message>
    <message>
        <source>&amp;Hear It</source>
        <translation>É&amp;couter</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ChordRow</name>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>%1 sur %2 vérifiés</translation>
    </message>
    <message>
        <source>Type a chord for the bar at the playhead; Tab moves on to the next bar</source>
        <translation>Tapez un accord pour la mesure en cours ; Tab passe à la suivante</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>Déplacer la limite</translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation>Pas encore étiqueté</translation>
    </message>
    <message>
        <source>Outside this project&apos;s vocabulary</source>
        <translation>Hors du vocabulaire de ce projet</translation>
    </message>
    <message>
        <source>Surprising here: a slip, or a point of interest</source>
        <translation>Surprenant ici : une erreur ou une curiosité</translation>
    </message>
    <message>
        <source>Split Here</source>
        <translation>Scinder ici</translation>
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
        <translation>Basse</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>Chercher une commande</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ComparePanel</name>
    <message>
        <source>The model&apos;s probabilities over time</source>
        <translation>Les probabilités du modèle dans le temps</translation>
    </message>
    <message>
        <source>“%1” against “%2”</source>
        <translation>« %1 » face à « %2 »</translation>
    </message>
    <message>
        <source>Root %1 · Maj/min %2 · Sevenths %3 · With bass %4 · Boundaries %5</source>
        <translation>Fondamentale %1 · Maj/min %2 · Septièmes %3 · Avec basse %4 · Limites %5</translation>
    </message>
    <message>
        <source>Maj/min agreement: %1</source>
        <translation>Concordance maj/min : %1</translation>
    </message>
    <message>
        <source>Hear %1</source>
        <translation>Écouter %1</translation>
    </message>
    <message>
        <source>Here: %1, for %L2 s</source>
        <translation>Ici : %1, pendant %L2 s</translation>
    </message>
    <message>
        <source>] goes to the next difference, } to the costliest</source>
        <translation>] va à la différence suivante, } à la plus coûteuse</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Model, %</source>
        <translation>Modèle, %</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CorpusCommands</name>
    <message>
        <source>Open a Corpus</source>
        <translation>Ouvrir un corpus</translation>
    </message>
    <message>
        <source>Manifests (*.tsv *.csv *.txt)</source>
        <translation>Manifestes (*.tsv *.csv *.txt)</translation>
    </message>
    <message>
        <source>The Folder of Recordings</source>
        <translation>Le dossier des enregistrements</translation>
    </message>
    <message>
        <source>The Folder of Labels, If It Is Another</source>
        <translation>Le dossier des étiquettes, s&apos;il est différent</translation>
    </message>
    <message>
        <source>Save Manifest</source>
        <translation>Enregistrer le manifeste</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>Save your changes to the corpus?</source>
        <translation>Enregistrer les modifications du corpus ?</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>Exporter les résultats</translation>
    </message>
    <message>
        <source>Report with plots</source>
        <translation>Rapport avec graphiques</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>An Empty Folder for the Corrected Labels</source>
        <translation>Un dossier vide pour les étiquettes corrigées</translation>
    </message>
    <message>
        <source>%1 is not empty, so nothing was written there.</source>
        <translation>%1 n&apos;est pas vide, rien n&apos;y a donc été écrit.</translation>
    </message>
    <message>
        <source>“%1” has no recording or features to open.</source>
        <translation>« %1 » n&apos;a ni enregistrement ni descripteurs à ouvrir.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Choose the Labels</source>
        <translation>Choisir les étiquettes</translation>
    </message>
    <message>
        <source>Choose the Recording</source>
        <translation>Choisir l&apos;enregistrement</translation>
    </message>
    <message>
        <source>No other song of the corpus is unfinished.</source>
        <translation>Aucun autre morceau du corpus n&apos;est inachevé.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CorpusDocument</name>
    <message>
        <source>Reading the corpus</source>
        <translation>Lecture du corpus</translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>Évaluation de %1</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Écriture du rapport</translation>
    </message>
</context>
<context>
    <name>chordline::ui::CorpusView</name>
    <message>
        <source>Filter songs</source>
        <translation>Filtrer les morceaux</translation>
    </message>
    <message>
        <source>Score With</source>
        <translation>Évaluer avec</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Comparer avec</translation>
    </message>
    <message>
        <source>Score, compare and train on many songs</source>
        <translation>Évaluer, comparer et entraîner sur de nombreux morceaux</translation>
    </message>
    <message>
        <source>or drop folders of recordings and labels here</source>
        <translation>ou déposez ici des dossiers d&apos;enregistrements et d&apos;étiquettes</translation>
    </message>
    <message>
        <source>Another System&apos;s Labels…</source>
        <translation>Étiquettes d&apos;un autre système…</translation>
    </message>
    <message>
        <source>The Folder of a System&apos;s Labels</source>
        <translation>Le dossier des étiquettes d&apos;un système</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Correct What Was Flagged</source>
        <translation>Corriger ce qui est signalé</translation>
    </message>
    <message>
        <source>Choose Its Labels…</source>
        <translation>Choisir ses étiquettes…</translation>
    </message>
    <message>
        <source>Choose Its Recording…</source>
        <translation>Choisir son enregistrement…</translation>
    </message>
    <message>
        <source>Songs: %1</source>
        <translation>Morceaux : %1</translation>
    </message>
    <message>
        <source>unpaired: %1</source>
        <translation>non appariés : %1</translation>
    </message>
    <message>
        <source>%5 on %1: root %L2, maj/min %L3, sevenths %L4</source>
        <translation>%5 sur %1 : fondamentale %L2, maj/min %L3, septièmes %L4</translation>
    </message>
    <message>
        <source>Score With runs a model on the songs shown</source>
        <translation>« Évaluer avec » applique un modèle aux morceaux affichés</translation>
    </message>
</context>
<context>
    <name>chordline::ui::DifferenceRow</name>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ErrorBrowser</name>
    <message>
        <source>Boundaries</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Two systems</source>
        <translation>Deux systèmes</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Passages</translation>
    </message>
    <message>
        <source>Click a cell to list its passages. In a matrix, each row is a chord of the reference, and adds up to 100%.</source>
        <translation>Cliquez sur une cellule pour lister ses passages. Dans une matrice, chaque ligne est un accord de la référence et totalise 100 %.</translation>
    </message>
    <message>
        <source>Counting errors</source>
        <translation>Décompte des erreurs</translation>
    </message>
    <message>
        <source>Choose a second system under Compare With.</source>
        <translation>Choisissez un second système sous « Comparer avec ».</translation>
    </message>
    <message>
        <source>Maj/min of %4 less that of %5: %L1 points (95% interval %L2 to %L3)</source>
        <translation>Maj/min de %4 moins celui de %5 : %L1 points (intervalle à 95 % de %L2 à %L3)</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 au total</translation>
    </message>
    <message>
        <source>Passages: %1, the longest first</source>
        <translation>Passages : %1, le plus long d&apos;abord</translation>
    </message>
</context>
<context>
    <name>chordline::ui::EvidenceView</name>
    <message>
        <source>Both chords&apos; notes under the chroma</source>
        <translation>Les notes des deux accords sous le chroma</translation>
    </message>
    <message>
        <source>Treble</source>
        <translation>Aigus</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Basse</translation>
    </message>
</context>
<context>
    <name>chordline::ui::FileCommands</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Locate the Recording…</source>
        <translation>Localiser l&apos;enregistrement…</translation>
    </message>
    <message>
        <source>Import the Good Rows</source>
        <translation>Importer les lignes correctes</translation>
    </message>
    <message>
        <source>The labels are all here, but the recording could not be opened. %1</source>
        <translation>Toutes les étiquettes sont là, mais l&apos;enregistrement n&apos;a pas pu être ouvert. %1</translation>
    </message>
    <message>
        <source>Use this recording</source>
        <translation>Utiliser cet enregistrement</translation>
    </message>
    <message>
        <source>%1 is not the recording that this project was made on, so the labels may not fit.</source>
        <translation>%1 n&apos;est pas l&apos;enregistrement d&apos;origine de ce projet ; les étiquettes peuvent ne pas convenir.</translation>
    </message>
    <message>
        <source>Use This One</source>
        <translation>Utiliser celui-ci</translation>
    </message>
    <message>
        <source>The safety copy of your work could not be written, so save soon. %1</source>
        <translation>La copie de secours de votre travail n&apos;a pas pu être écrite ; enregistrez vite. %1</translation>
    </message>
    <message>
        <source>One song opens at a time; this is the first of %1.</source>
        <translation>Un seul morceau s&apos;ouvre à la fois ; voici le premier sur %1.</translation>
    </message>
    <message>
        <source>%1 holds labels. Open its recording first, or both together.</source>
        <translation>%1 contient des étiquettes. Ouvrez d&apos;abord son enregistrement, ou les deux ensemble.</translation>
    </message>
    <message>
        <source>Opened with the changes that were kept in My Songs.</source>
        <translation>Ouvert avec les modifications gardées dans Mes morceaux.</translation>
    </message>
    <message>
        <source>Recordings, projects and labels</source>
        <translation>Enregistrements, projets et étiquettes</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Importer des étiquettes</translation>
    </message>
    <message>
        <source>Labels and lyrics</source>
        <translation>Étiquettes et paroles</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localiser %1</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>The project file has been changed by another program or window since it was opened. Replace those changes with yours?</source>
        <translation>Un autre programme ou une autre fenêtre a modifié le fichier du projet depuis son ouverture. Remplacer ces modifications par les vôtres ?</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Enregistrer le projet</translation>
    </message>
    <message>
        <source>Chordline project</source>
        <translation>Projet Chordline</translation>
    </message>
    <message>
        <source>Nothing was saved: a project&apos;s name has to end in .chordline.</source>
        <translation>Rien n&apos;a été enregistré : le nom d&apos;un projet doit finir par .chordline.</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>Rien n&apos;a été enregistré. %1</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>an export cannot replace the recording or the project</source>
        <translation>un export ne peut remplacer ni l&apos;enregistrement ni le projet</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exporté vers %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>Save your work on “%1”?</source>
        <translation>Enregistrer votre travail sur « %1 » ?</translation>
    </message>
    <message>
        <source>&amp;Keep in My Songs</source>
        <translation>&amp;Garder dans Mes morceaux</translation>
    </message>
    <message>
        <source>Chordline stopped before your work on “%1” was saved.</source>
        <translation>Chordline s&apos;est arrêté avant l&apos;enregistrement de votre travail sur « %1 ».</translation>
    </message>
    <message>
        <source>Restore It</source>
        <translation>Le restaurer</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>L&apos;abandonner</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Inspector</name>
    <message>
        <source>Note on this chord</source>
        <translation>Note sur cet accord</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Only this one</source>
        <translation>Celui-ci seul</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Usually follows here:
%1</source>
        <translation>Suit d&apos;habitude ici :
%1</translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation>Pas encore étiqueté</translation>
    </message>
    <message>
        <source>%1 is outside this project&apos;s vocabulary</source>
        <translation>%1 est hors du vocabulaire de ce projet</translation>
    </message>
    <message>
        <source>Reads as %1</source>
        <translation>Se lit %1</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Alternatives</translation>
    </message>
    <message>
        <source>That also changed 1 other chord</source>
        <translation>Cela a aussi changé 1 autre accord</translation>
    </message>
    <message>
        <source>That also changed %1 other chords</source>
        <translation>Cela a aussi changé %1 autres accords</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>in bar %1</source>
        <translation>à la mesure %1</translation>
    </message>
</context>
<context>
    <name>chordline::ui::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Double-click a command to change its key.</source>
        <translation>Double-cliquez sur une commande pour changer sa touche.</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Rétablir par défaut</translation>
    </message>
    <message>
        <source>Typing a chord</source>
        <translation>Saisir un accord</translation>
    </message>
    <message>
        <source>Start a new label</source>
        <translation>Commencer une étiquette</translation>
    </message>
    <message>
        <source>A to H, N, X</source>
        <translation>A à H, N, X</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Accept, and go on at the next chord or bar</source>
        <translation>Valider et passer à l&apos;accord ou à la mesure qui suit</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Accept, and go on at the next beat</source>
        <translation>Valider et passer au temps suivant</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Walk the suggestions</source>
        <translation>Parcourir les suggestions</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Haut, Bas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Any other command that has this key loses it.</source>
        <translation>Toute autre commande ayant cette touche la perd.</translation>
    </message>
    <message>
        <source>Change the Key</source>
        <translation>Changer la touche</translation>
    </message>
</context>
<context>
    <name>chordline::ui::KeyboardView</name>
    <message>
        <source>The chord&apos;s notes on a keyboard</source>
        <translation>Les notes de l&apos;accord sur un clavier</translation>
    </message>
</context>
<context>
    <name>chordline::ui::LaneTable</name>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Accord</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>“%1” is not a time</source>
        <translation>« %1 » n&apos;est pas un instant</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>Déplacer la limite</translation>
    </message>
    <message>
        <source>A boundary cannot move past the next one, or out of the song.</source>
        <translation>Une limite ne peut ni dépasser la suivante ni sortir du morceau.</translation>
    </message>
    <message>
        <source>The lane as a table</source>
        <translation>La piste en tableau</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Language</name>
    <message>
        <source>Reading the chords</source>
        <translation>Lecture des accords</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Learner</name>
    <message>
        <source>Learning</source>
        <translation>Apprentissage</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Loader</name>
    <message>
        <source>Opening %1</source>
        <translation>Ouverture de %1</translation>
    </message>
    <message>
        <source>My labels</source>
        <translation>Mes étiquettes</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Ouverture du projet</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Import des étiquettes</translation>
    </message>
    <message>
        <source>Import lyrics</source>
        <translation>Importer les paroles</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>Importer des étiquettes</translation>
    </message>
    <message>
        <source>Listening for beats and chords</source>
        <translation>Écoute des temps et des accords</translation>
    </message>
    <message>
        <source>Add lane</source>
        <translation>Ajouter une piste</translation>
    </message>
    <message>
        <source>Recognised</source>
        <translation>Reconnu</translation>
    </message>
</context>
<context>
    <name>chordline::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éd&amp;ition</translation>
    </message>
    <message>
        <source>&amp;Chord</source>
        <translation>A&amp;ccord</translation>
    </message>
    <message>
        <source>&amp;Lane</source>
        <translation>&amp;Piste</translation>
    </message>
    <message>
        <source>&amp;Beats</source>
        <translation>&amp;Temps</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>Alle&amp;r</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Afficha&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>Char&amp;t</source>
        <translation>Grill&amp;e</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>Co&amp;mparer</translation>
    </message>
    <message>
        <source>Co&amp;rpus</source>
        <translation>C&amp;orpus</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ModelList</name>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Entraîné sur</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Utiliser</translation>
    </message>
    <message>
        <source>&amp;Fill a New Lane</source>
        <translation>&amp;Remplir une nouvelle piste</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>intégré</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Importer un modèle</translation>
    </message>
    <message>
        <source>Export a Model</source>
        <translation>Exporter un modèle</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Delete this model for good? Projects that use it keep their chords.</source>
        <translation>Supprimer définitivement ce modèle ? Les projets qui l&apos;utilisent gardent leurs accords.</translation>
    </message>
    <message>
        <source>it could not be deleted</source>
        <translation>il n&apos;a pas pu être supprimé</translation>
    </message>
</context>
<context>
    <name>chordline::ui::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>chordline::ui::OutlookView</name>
    <message>
        <source>This chord and the next</source>
        <translation>Cet accord et le suivant</translation>
    </message>
    <message>
        <source>Click a diagram for another voicing</source>
        <translation>Cliquez sur un diagramme pour une autre position</translation>
    </message>
    <message numerus="yes">
        <source>In %n beat(s)</source>
        <translation>
            <numerusform>Dans %n temps</numerusform>
            <numerusform>Dans %n temps</numerusform>
        </translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
</context>
<context>
    <name>chordline::ui::OverviewRow</name>
    <message>
        <source>Whole song</source>
        <translation>Tout le morceau</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Player</name>
    <message>
        <source>No sound: a temporary copy of the recording could not be made (%1).</source>
        <translation>Pas de son : la copie temporaire de l&apos;enregistrement a échoué (%1).</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Practice</name>
    <message>
        <source>Setting the chart</source>
        <translation>Mise en page de la grille</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ProgressionSearch</name>
    <message>
        <source>Choose a folder of songs.</source>
        <translation>Choisissez un dossier de morceaux.</translation>
    </message>
    <message>
        <source>Find a Progression</source>
        <translation>Chercher une progression</translation>
    </message>
    <message>
        <source>ii V I, or Am F C G</source>
        <translation>ii V I, ou Am F C G</translation>
    </message>
    <message>
        <source>Progression</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Endroits</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Morceau</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Accords</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>A Folder of Songs</source>
        <translation>Un dossier de morceaux</translation>
    </message>
    <message>
        <source>Listening to the songs in %1…</source>
        <translation>Écoute des morceaux de %1…</translation>
    </message>
    <message>
        <source>Songs searched: %1. Places found: %2. Double-click one to go there.</source>
        <translation>Morceaux examinés : %1. Endroits trouvés : %2. Double-cliquez pour y aller.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::RecipeForm</name>
    <message>
        <source>Also learn from chords that nobody has checked</source>
        <translation>Apprendre aussi des accords que personne n&apos;a vérifiés</translation>
    </message>
    <message>
        <source>The top lane of each song</source>
        <translation>La première piste de chaque morceau</translation>
    </message>
    <message>
        <source>Adapt the current model to these songs (best from about 10 songs)</source>
        <translation>Adapter le modèle actuel à ces morceaux (idéal à partir d&apos;une dizaine)</translation>
    </message>
    <message>
        <source>A new network, from nothing (needs hundreds of songs)</source>
        <translation>Un nouveau réseau, de zéro (demande des centaines de morceaux)</translation>
    </message>
    <message>
        <source>Ellis and Weller&apos;s SVM: major and minor, in seconds</source>
        <translation>La SVM d&apos;Ellis et Weller : majeur et mineur, en quelques secondes</translation>
    </message>
    <message>
        <source>Their Gaussian baseline</source>
        <translation>Leur modèle gaussien de base</translation>
    </message>
    <message>
        <source>Chord sequences, for suggestions while typing (needs only labels)</source>
        <translation>Suites d&apos;accords, pour les suggestions de saisie (ne demande que des étiquettes)</translation>
    </message>
    <message>
        <source>Choose Saved Projects…</source>
        <translation>Choisir des projets enregistrés…</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Morceaux</translation>
    </message>
    <message>
        <source>&amp;Lane</source>
        <translation>&amp;Piste</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Recette</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Steps: </source>
        <translation>Pas : </translation>
    </message>
    <message>
        <source>C: </source>
        <translation>C : </translation>
    </message>
    <message>
        <source>Beats a song: </source>
        <translation>Temps par morceau : </translation>
    </message>
    <message>
        <source>All beats</source>
        <translation>Tous les temps</translation>
    </message>
    <message>
        <source>Whitening</source>
        <translation>Blanchiment</translation>
    </message>
    <message>
        <source>Quadratic terms</source>
        <translation>Termes quadratiques</translation>
    </message>
    <message>
        <source>Previous beat</source>
        <translation>Temps précédent</translation>
    </message>
    <message>
        <source>Bass chroma</source>
        <translation>Chroma de basse</translation>
    </message>
    <message>
        <source>All twelve keys</source>
        <translation>Les douze tons</translation>
    </message>
    <message>
        <source>None yet: open a corpus, or choose projects</source>
        <translation>Aucun pour l&apos;instant : ouvrez un corpus ou choisissez des projets</translation>
    </message>
    <message>
        <source>%1 with labels</source>
        <translation>%1 avec étiquettes</translation>
    </message>
    <message>
        <source>Projects to Learn From</source>
        <translation>Projets à apprendre</translation>
    </message>
    <message>
        <source>Chordline projects (*.chordline)</source>
        <translation>Projets Chordline (*.chordline)</translation>
    </message>
</context>
<context>
    <name>chordline::ui::Recovery</name>
    <message>
        <source>Keeping a copy</source>
        <translation>Copie en cours</translation>
    </message>
</context>
<context>
    <name>chordline::ui::RepeatsDialog</name>
    <message>
        <source>Apply to Repeats</source>
        <translation>Appliquer aux reprises</translation>
    </message>
    <message>
        <source>The chords from %1 to %2 are copied onto the ticked passages. Chords that were typed, imported or checked there stay.</source>
        <translation>Les accords de %1 à %2 sont copiés sur les passages cochés. Ceux qui y ont été saisis, importés ou vérifiés restent.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Reprises</translation>
    </message>
    <message>
        <source>&amp;Hear It</source>
        <translation>É&amp;couter</translation>
    </message>
    <message>
        <source>Apply to repeats</source>
        <translation>Appliquer aux reprises</translation>
    </message>
    <message>
        <source>Finding repeats</source>
        <translation>Recherche des reprises</translation>
    </message>
    <message>
        <source>, transposed by %1</source>
        <translation>, transposé de %1</translation>
    </message>
    <message>
        <source>At %1%2
now:  %3
then:  %4</source>
        <translation>À %1%2
avant :  %3
après :  %4</translation>
    </message>
    <message>
        <source>Nothing else in the song sounds like this passage.</source>
        <translation>Rien d&apos;autre dans le morceau ne ressemble à ce passage.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::ReplaceDialog</name>
    <message>
        <source>In the selected range.</source>
        <translation>Dans la plage sélectionnée.</translation>
    </message>
    <message>
        <source>In the whole lane.</source>
        <translation>Dans toute la piste.</translation>
    </message>
    <message>
        <source>Find and Replace a Chord</source>
        <translation>Chercher et remplacer un accord</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Chercher le &amp;suivant</translation>
    </message>
    <message>
        <source>Replace &amp;All</source>
        <translation>&amp;Tout remplacer</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Chercher</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>&amp;Remplacer par</translation>
    </message>
    <message>
        <source>Reads as %1</source>
        <translation>Se lit %1</translation>
    </message>
    <message>
        <source>This lane has no such chord.</source>
        <translation>Cette piste n&apos;a pas cet accord.</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Remplacés : %1</translation>
    </message>
</context>
<context>
    <name>chordline::ui::RulerRow</name>
    <message>
        <source>Move beat</source>
        <translation>Déplacer le temps</translation>
    </message>
    <message>
        <source>Drag to move this beat; double-click to remove it</source>
        <translation>Glissez pour déplacer ce temps ; double-cliquez pour le supprimer</translation>
    </message>
    <message>
        <source>Double-click to add a beat</source>
        <translation>Double-cliquez pour ajouter un temps</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Mesures</translation>
    </message>
</context>
<context>
    <name>chordline::ui::SectionsRow</name>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 sur %3</translation>
    </message>
    <message>
        <source> · to %1</source>
        <translation> · vers %1</translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>Déplacer la section</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
</context>
<context>
    <name>chordline::ui::SongTable</name>
    <message>
        <source>Unpaired: no labels</source>
        <translation>Non apparié : pas d&apos;étiquettes</translation>
    </message>
    <message>
        <source>Unpaired: no recording</source>
        <translation>Non apparié : pas d&apos;enregistrement</translation>
    </message>
    <message>
        <source>Flagged: tuning a semitone out?</source>
        <translation>Signalé : diapason faux d&apos;un demi-ton ?</translation>
    </message>
    <message>
        <source>Flagged: labels misaligned?</source>
        <translation>Signalé : étiquettes décalées ?</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Morceau</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Étiqueté</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Fondamentale</translation>
    </message>
    <message>
        <source>Maj/min</source>
        <translation>Maj/min</translation>
    </message>
    <message>
        <source>Sevenths</source>
        <translation>Septièmes</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Other maj/min</source>
        <translation>Autre maj/min</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Morceaux</translation>
    </message>
</context>
<context>
    <name>chordline::ui::SpectrumRow</name>
    <message>
        <source>A spectrogram needs the recording.</source>
        <translation>Un spectrogramme demande l&apos;enregistrement.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Hauteur</translation>
    </message>
</context>
<context>
    <name>chordline::ui::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Pas de son</translation>
    </message>
    <message>
        <source>Your changes stay in My Songs</source>
        <translation>Vos modifications restent dans Mes morceaux</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Pas encore enregistré</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Snaps to beats</source>
        <translation>Aimanté aux temps</translation>
    </message>
    <message>
        <source>Snaps to half beats</source>
        <translation>Aimanté aux demi-temps</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sans aimantation</translation>
    </message>
    <message>
        <source>Enter types a chord</source>
        <translation>Entrée saisit un accord</translation>
    </message>
    <message>
        <source>Type a chord to replace it</source>
        <translation>Tapez un accord pour le remplacer</translation>
    </message>
    <message>
        <source>Enter accepts · Tab next chord · Space next beat · Ctrl+Space hears it · Esc leaves</source>
        <translation>Entrée valide · Tab accord suivant · Espace temps suivant · Ctrl+Espace le joue · Échap quitte</translation>
    </message>
    <message>
        <source>%1 · V confirms · ? shows all keys · %2</source>
        <translation>%1 · V confirme · ? montre les touches · %2</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Browsing</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Space plays · drag over bars to loop them · type a chord to correct it</source>
        <translation>Espace lance la lecture · glissez sur des mesures pour boucler · tapez un accord pour le corriger</translation>
    </message>
</context>
<context>
    <name>chordline::ui::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
</context>
<context>
    <name>chordline::ui::TrainingWindow</name>
    <message>
        <source>How training goes</source>
        <translation>Progression de l&apos;entraînement</translation>
    </message>
    <message>
        <source>Some songs are held out, to judge the result on.</source>
        <translation>Quelques morceaux sont réservés pour juger du résultat.</translation>
    </message>
    <message>
        <source>My model</source>
        <translation>Mon modèle</translation>
    </message>
    <message>
        <source>Train a Model</source>
        <translation>Entraîner un modèle</translation>
    </message>
    <message>
        <source>The held-out songs</source>
        <translation>Les morceaux réservés</translation>
    </message>
    <message>
        <source>Held-out song</source>
        <translation>Morceau réservé</translation>
    </message>
    <message>
        <source>Maj/min now</source>
        <translation>Maj/min actuel</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>Sevenths now</source>
        <translation>Septièmes actuel</translation>
    </message>
    <message>
        <source>The new model&apos;s name</source>
        <translation>Le nom du nouveau modèle</translation>
    </message>
    <message>
        <source>&amp;Keep in the List</source>
        <translation>&amp;Garder dans la liste</translation>
    </message>
    <message>
        <source>&amp;Adopt</source>
        <translation>A&amp;dopter</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Duality gap</source>
        <translation>Saut de dualité</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Entraîner</translation>
    </message>
    <message>
        <source>Reading the songs…</source>
        <translation>Lecture des morceaux…</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>Encore environ %1</translation>
    </message>
    <message>
        <source>%L1 bits a chord</source>
        <translation>%L1 bits par accord</translation>
    </message>
    <message>
        <source>On held-out albums: %1.</source>
        <translation>Sur les albums réservés : %1.</translation>
    </message>
    <message>
        <source>maj/min %1, sevenths %2</source>
        <translation>maj/min %1, septièmes %2</translation>
    </message>
    <message>
        <source>On the held-out songs the new model has %1. The current one has %2 and %3.</source>
        <translation>Sur les morceaux réservés, le nouveau modèle obtient %1. L&apos;actuel obtient %2 et %3.</translation>
    </message>
    <message>
        <source>Adopted: the open song and new ones use it.</source>
        <translation>Adopté : le morceau ouvert et les nouveaux l&apos;utilisent.</translation>
    </message>
    <message>
        <source>It is in the list of models.</source>
        <translation>Il est dans la liste des modèles.</translation>
    </message>
</context>
<context>
    <name>chordline::ui::TransportBar</name>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Hear chords</source>
        <translation>Accords</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Accords</translation>
    </message>
    <message>
        <source>Correct the beats and bars</source>
        <translation>Corriger les temps et les mesures</translation>
    </message>
    <message>
        <source>Align labels…</source>
        <translation>Aligner…</translation>
    </message>
    <message>
        <source>bar %1.%2</source>
        <translation>mes. %1.%2</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sans tonalité</translation>
    </message>
    <message>
        <source>Speed %1%</source>
        <translation>Vitesse %1 %</translation>
    </message>
    <message>
        <source>%1 BPM · %2</source>
        <translation>%1 BPM · %2</translation>
    </message>
    <message>
        <source>No beats</source>
        <translation>Sans pulsation</translation>
    </message>
    <message>
        <source>Tuning %1 ¢</source>
        <translation>Diapason %1 ¢</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Diapason</translation>
    </message>
</context>
<context>
    <name>chordline::ui::WaveformRow</name>
    <message>
        <source>The recording is missing. File → Locate Recording finds it again.</source>
        <translation>L&apos;enregistrement manque. Fichier → Localiser l&apos;enregistrement le retrouve.</translation>
    </message>
    <message>
        <source>A feature file has no sound of its own. Playing it sounds its chords.</source>
        <translation>Un fichier de descripteurs n&apos;a pas de son. Sa lecture fait entendre ses accords.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Forme d&apos;onde</translation>
    </message>
</context>
<context>
    <name>chordline::ui::WelcomePage</name>
    <message>
        <source>Open a Recording…</source>
        <translation>Ouvrir un enregistrement…</translation>
    </message>
    <message>
        <source>Try the Demo Song</source>
        <translation>Essayer la démonstration</translation>
    </message>
    <message>
        <source>See, hear and correct the chords of any recording.</source>
        <translation>Voir, entendre et corriger les accords de tout enregistrement.</translation>
    </message>
    <message>
        <source>or drop a sound file, a video or a project here</source>
        <translation>ou déposez ici un fichier son, une vidéo ou un projet</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search my songs</source>
        <translation>Rechercher dans mes morceaux</translation>
    </message>
    <message>
        <source>My songs</source>
        <translation>Mes morceaux</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Morceau</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tonalité</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Remove from My Songs</source>
        <translation>Retirer de Mes morceaux</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>Your corrections to this song go with it. Remove it?</source>
        <translation>Vos corrections de ce morceau partiront avec lui. Le retirer ?</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A recording, feature file or project, and label files to show on it.</source>
        <translation>Un enregistrement, un fichier de descripteurs ou un projet, et des étiquettes à y afficher.</translation>
    </message>
</context>
</TS>
