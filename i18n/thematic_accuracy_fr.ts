<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr" sourcelanguage="en_GB">
  <context>
    <name>@default</name>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{arg.total_area} must be a finite number of hectares &gt; 0; got {value}.</source>
      <translation>{arg.total_area} doit être un nombre fini d’hectares &gt; 0 ; valeur reçue : {value}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{arg.stratum_areas} needs {arg.strata}, the stratum of each row.</source>
      <translation>{arg.stratum_areas} nécessite {arg.strata}, la strate de chaque ligne.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} has {count:,} values, but {first} has {expected_count:,}.</source>
      <translation>{name} a {count:,} valeurs, mais {first} en a {expected_count:,}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>The arrays have different shapes, so their cells do not pair up: {shapes}.</source>
      <translation>Les tableaux n’ont pas la même forme, leurs cellules ne se correspondent donc pas : {shapes}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>The pandas columns have the same index in different orders, and rows are paired by position. Sort them alike, or pass arrays.</source>
      <translation>Les colonnes pandas ont le même index dans des ordres différents, et les lignes sont appariées par position. Triez-les de la même façon, ou passez des tableaux.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} must be a dict or a data frame of columns; got a {kind}.</source>
      <translation>{name} doit être un dict ou un data frame de colonnes ; type reçu : {kind}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} has several columns named “{column}”. Rename them.</source>
      <translation>{name} a plusieurs colonnes nommées « {column} ». Renommez-les.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} must hold numbers, with None or NaN for a blank.</source>
      <translation>{name} doit contenir des nombres, avec None ou NaN pour une valeur vide.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} must be a flat list or a numpy array of labels.</source>
      <translation>{name} doit être une liste simple ou un tableau numpy d’étiquettes.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} must map each class or stratum to its hectares; got {value!r}.</source>
      <translation>{name} doit associer chaque classe ou strate à ses hectares ; valeur reçue : {value!r}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>There are {count:,} areas, and the limit is {limit:,}. Merge some.</source>
      <translation>Il y a {count:,} superficies, et la limite est de {limit:,}. Fusionnez-en certaines.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name}[{key!r}] must be a finite number of hectares &gt;= 0; got {value}.</source>
      <translation>{name}[{key!r}] doit être un nombre fini d’hectares &gt;= 0 ; valeur reçue : {value}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{parameter} cannot be “{word}”. Choose one of: {options}.</source>
      <translation>{parameter} ne peut pas être « {word} ». Choisissez parmi : {options}.</translation>
    </message>
    <message>
      <location filename="../core/api/classes.py" />
      <source>counts must have a count for each pair of the {count} distinct classes; got the shape {shape} with {blank_count} blanks.</source>
      <translation>counts doit avoir un effectif pour chaque paire des {count} classes distinctes ; forme reçue : {shape}, avec {blank_count} valeurs vides.</translation>
    </message>
    <message>
      <location filename="../core/api/comparison.py" />
      <source>analyses[{name!r}] must be a result, a path, or a kappa and its variance.</source>
      <translation>analyses[{name!r}] doit être un résultat, un chemin, ou un kappa et sa variance.</translation>
    </message>
    <message>
      <location filename="../core/api/comparison.py" />
      <source>labels needs a column for each of 2 or more interpreters; got {count}.</source>
      <translation>labels nécessite une colonne par interprète, pour 2 interprètes ou plus ; nombre reçu : {count}.</translation>
    </message>
    <message>
      <location filename="../core/api/planning.py" />
      <source>{arg.areas} must have a class whose size is above 0.</source>
      <translation>{arg.areas} doit avoir une classe de taille supérieure à 0.</translation>
    </message>
    <message>
      <location filename="../core/api/planning.py" />
      <source>{parameter} must be a number from {low:,.10g} to {high:,.10g}; got {value}.</source>
      <translation>{parameter} doit être un nombre compris entre {low:,.10g} et {high:,.10g} ; valeur reçue : {value}.</translation>
    </message>
    <message>
      <location filename="../core/api/presence.py" />
      <source>Background points have no sampling design. Remove: {names}.</source>
      <translation>Les points d’arrière-plan n’ont pas de plan d’échantillonnage. Retirez : {names}.</translation>
    </message>
    <message>
      <location filename="../core/api/presence.py" />
      <source>{arg.background} has no column for these models: {names}.</source>
      <translation>{arg.background} n’a pas de colonne pour ces modèles : {names}.</translation>
    </message>
    <message>
      <location filename="../core/api/presence.py" />
      <source>Give {arg.reference} with its absences, or the scores of {arg.background}.</source>
      <translation>Donnez {arg.reference} avec ses absences, ou les scores de {arg.background}.</translation>
    </message>
    <message>
      <location filename="../core/api/values.py" />
      <source>{arg.map_mean} must be a finite number; got {value}.</source>
      <translation>{arg.map_mean} doit être un nombre fini ; valeur reçue : {value}.</translation>
    </message>
    <message>
      <location filename="../core/classes/matching.py" />
      <source>Two legends give different names to the same code, and each such code was taken to be one class: {codes}. If it is not, match the classes with a recode table.</source>
      <translation>Deux légendes donnent des noms différents au même code, et chacun de ces codes a été traité comme une seule classe : {codes}. Si ce n’est pas le cas, associez les classes avec une table de recodage.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>The class order lists more classes than the limit of {limit:,}.</source>
      <translation>L’ordre des classes en compte plus que la limite de {limit:,}.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>The map and the reference share no class. The map has: {map}. The reference has: {reference}. Check the reference field, or match the classes with a recode table.</source>
      <translation>La carte et la référence n’ont aucune classe en commun. La carte contient : {map}. La référence contient : {reference}. Vérifiez le champ de référence, ou associez les classes avec une table de recodage.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>Map labels were counted as these classes: {matches}.</source>
      <translation>Des étiquettes de la carte ont été comptées dans ces classes : {matches}.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>Reference labels were counted as these classes: {matches}.</source>
      <translation>Des étiquettes de référence ont été comptées dans ces classes : {matches}.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>left out</source>
      <translation>exclue</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>These classes are left out of the map, but the reference finds them under other map classes: {classes}. Those sample units count as errors, and such a class's area is only its part within the area assessed. If the label means “not labelled”, put it in {arg.ignore} and also drop it with a recode of the reference.</source>
      <translation>Ces classes sont exclues de la carte, mais la référence les trouve dans d’autres classes de la carte : {classes}. Ces unités d’échantillonnage comptent comme des erreurs, et la superficie d’une telle classe se limite à sa partie dans la zone évaluée. Si l’étiquette signifie « non étiqueté », mettez-la dans {arg.ignore} et écartez-la aussi par un recodage de la référence.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>The recode table changed no label. Check which column holds the old ones.</source>
      <translation>La table de recodage n’a modifié aucune étiquette. Vérifiez quelle colonne contient les anciennes.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>The reference seems to use the new classes already, but the recodes would change its {labels} too. Give each recode its side: map, or reference.</source>
      <translation>La référence semble déjà utiliser les nouvelles classes, mais les recodages modifieraient aussi ses étiquettes {labels}. Indiquez le côté de chaque recodage : map ou reference.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>These values of {arg.ignore} match no value or class name that was found, so they left nothing out: {values}. Check their spelling.</source>
      <translation>Ces valeurs de {arg.ignore} ne correspondent à aucune valeur ni à aucun nom de classe trouvé, et n’ont donc rien exclu : {values}. Vérifiez leur orthographe.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>The recode table gives “{label}” two new classes. Keep one.</source>
      <translation>La table de recodage donne deux nouvelles classes à « {label} ». N’en gardez qu’une.</translation>
    </message>
    <message>
      <location filename="../core/classes/unclassified.py" />
      <source>These values look unclassified, but will get sample points: {values}. If they are not classes, add them to {arg.ignore}.</source>
      <translation>Ces valeurs semblent signifier « non classé », mais recevront des points d’échantillonnage : {values}. Si ce ne sont pas des classes, ajoutez-les à {arg.ignore}.</translation>
    </message>
    <message>
      <location filename="../core/classes/validation.py" />
      <source>{name} has {count:,} different values, and the limit is {limit:,} classes. Check that it is not an id or a continuous value.</source>
      <translation>{name} prend {count:,} valeurs différentes, et la limite est de {limit:,} classes. Vérifiez qu’il ne s’agit pas d’un identifiant ou d’une valeur continue.</translation>
    </message>
    <message>
      <location filename="../core/classes/validation.py" />
      <source>For measurements such as biomass, height or canopy cover, use “Assess a continuous map” (assesscontinuous). For the scores of one presence model, use “Assess a presence model” (assesspresence), and for several, “Compare presence models” (comparemodels).</source>
      <translation>Pour des mesures comme la biomasse, la hauteur ou le couvert arboré, utilisez « Évaluer une carte continue » (assesscontinuous). Pour les scores d’un modèle de présence, utilisez « Évaluer un modèle de présence » (assesspresence), et pour plusieurs, « Comparer des modèles de présence » (comparemodels).</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/classes/validation.py" />
      <source>{name} is {value} in {count:,} rows, and the map has no such class. If {value} means “not labelled”, add it to {arg.ignore}. If it is a class, list it in {arg.order}.</source>
      <translation>
        <numerusform>{name} vaut {value} dans {count:,} ligne, et la carte n’a pas cette classe. Si {value} signifie « non étiqueté », ajoutez cette valeur à {arg.ignore}. Si c’est une classe, listez-la dans {arg.order}.</numerusform>
        <numerusform>{name} vaut {value} dans {count:,} lignes, et la carte n’a pas cette classe. Si {value} signifie « non étiqueté », ajoutez cette valeur à {arg.ignore}. Si c’est une classe, listez-la dans {arg.order}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/classes/validation.py" />
      <source>{name} holds fractions or scores ({examples}), which are continuous values, not classes. If they are class codes, list them in {arg.order} or name them in the map's legend. For the area and accuracy of a cover fraction, set {arg.value_type}.</source>
      <translation>{name} contient des fractions ou des scores ({examples}), qui sont des valeurs continues et non des classes. Si ce sont des codes de classe, listez-les dans {arg.order} ou nommez-les dans la légende de la carte. Pour la superficie et la précision d’une fraction de couvert, renseignez {arg.value_type}.</translation>
    </message>
    <message>
      <location filename="../core/classes/validation.py" />
      <source>{name} holds {count:,} different numbers ({examples}) that look like continuous measurements, not classes. If they are class codes, list them in {arg.order}, recode them, or name them in the map's legend.</source>
      <translation>{name} contient {count:,} nombres différents ({examples}) qui ressemblent à des mesures continues et non à des classes. Si ce sont des codes de classe, listez-les dans {arg.order}, recodez-les ou nommez-les dans la légende de la carte.</translation>
    </message>
    <message>
      <location filename="../core/classes/validation.py" />
      <source>The map has {count:,} different numbers at the sample units, but the reference has two classes, so they look like scores. If they are class codes, recode them, or name them in the map's legend.</source>
      <translation>La carte a {count:,} nombres différents aux unités d’échantillonnage, mais la référence a deux classes : ils ressemblent donc à des scores. Si ce sont des codes de classe, recodez-les ou nommez-les dans la légende de la carte.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>“{file}” was written by a newer version. Update the plugin to read it.</source>
      <translation>« {file} » a été écrit par une version plus récente. Mettez l’extension à jour pour le lire.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>“{file}” is not the results file of an assessment or of an area estimation, or it is damaged. Choose the JSON file that one of those writes.</source>
      <translation>« {file} » n’est pas le fichier de résultats d’une évaluation ou d’une estimation de superficies, ou il est endommagé. Choisissez le fichier JSON produit par l’une d’elles.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>The row “{label}” needs a kappa from −1 to 1 and a variance from 0 to 1; got “{kappa}” and “{variance}”. The variance is the square of the standard error.</source>
      <translation>La ligne « {label} » doit avoir un kappa de −1 à 1 et une variance de 0 à 1 ; valeurs reçues : « {kappa} » et « {variance} ». La variance est le carré de l’erreur type.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>Give from 2 to {limit} analyses in {arg.analyses} and {arg.kappas}; got {count}.</source>
      <translation>Donnez de 2 à {limit} analyses dans {arg.analyses} et {arg.kappas} ; il y en a {count}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses have no coordinates, so it could not be verified that their samples are independent: {labels}. If the units are the same, use “Estimate areas”.</source>
      <translation>Ces analyses n’ont pas de coordonnées, l’indépendance de leurs échantillons n’a donc pas pu être vérifiée : {labels}. Si les unités sont les mêmes, utilisez « Estimer les superficies ».</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses cannot be compared: not all have a kappa, and no two have hectares of the same class. {reasons}</source>
      <translation>Ces analyses ne peuvent pas être comparées : toutes n’ont pas de kappa, et il n’y en a pas deux qui donnent les hectares d’une même classe. {reasons}</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>Kappas are not compared, because an area estimation has no kappa.</source>
      <translation>Les kappas ne sont pas comparés, car une estimation de superficies n’en a pas.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses seem to use the same sample: {labels}. They are not independent, so their areas are not tested, and a test of kappas can miss a real difference. For the change in area, give both fields to “Estimate areas” (estimatearea). For accuracy, use “Compare maps” (comparemaps).</source>
      <translation>Ces analyses semblent utiliser le même échantillon : {labels}. Elles ne sont pas indépendantes : leurs superficies ne sont donc pas testées, et un test des kappas peut manquer une différence réelle. Pour le changement de superficie, donnez les deux champs à « Estimer les superficies » (estimatearea). Pour la précision, utilisez « Comparer des cartes » (comparemaps).</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses seem to use the same sample: {labels}. The tests here assume separate samples, so they can miss a real difference. Use “Compare maps” (comparemaps).</source>
      <translation>Ces analyses semblent utiliser le même échantillon : {labels}. Les tests supposent ici des échantillons distincts, et peuvent donc manquer une vraie différence. Utilisez « Comparer des cartes » (comparemaps).</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses share some of their sample units, as a pilot and its top-up do: {pairs}. They are not independent, so their areas are not tested, and a test of kappas can miss a real difference. Compare the shared units with “Compare maps” (comparemaps) or “Estimate areas” (estimatearea).</source>
      <translation>Ces analyses partagent des unités d’échantillonnage, comme un échantillon pilote et son complément : {pairs}. Elles ne sont pas indépendantes : leurs superficies ne sont donc pas testées, et un test des kappas peut manquer une vraie différence. Comparez les unités communes avec « Comparer des cartes » (comparemaps) ou « Estimer les superficies » (estimatearea).</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses describe their sample only, while the others are weighted to describe the map, so they are not strictly comparable: {labels}.</source>
      <translation>Ces analyses ne décrivent que leur échantillon, alors que les autres sont pondérées pour décrire la carte ; elles ne sont donc pas strictement comparables : {labels}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>The analyses have different numbers of classes, which itself affects kappa.</source>
      <translation>Les analyses n’ont pas le même nombre de classes, ce qui influe en soi sur le kappa.</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>Fraction</source>
      <translation>Fraction</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>These analyses cover different total areas, which is part of their differences: {items}. Check that they have the same study area.</source>
      <translation>Ces analyses couvrent des superficies totales différentes, ce qui explique une partie de leurs écarts : {items}. Vérifiez qu’elles ont la même zone d’étude.</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>These analyses each have several fields, and share no field name, so their areas are not compared: {items}.</source>
      <translation>Ces analyses ont chacune plusieurs champs, sans aucun nom de champ commun ; leurs superficies ne sont donc pas comparées : {items}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>These analyses have no hectares, so their areas are not compared: {items}.</source>
      <translation>Ces analyses n’ont pas d’hectares, leurs superficies ne sont donc pas comparées : {items}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>These classes or regions are in only one analysis of a pair, and are not compared for it: {items}.</source>
      <translation>Ces classes ou régions ne figurent que dans une analyse d’une paire, et ne sont pas comparées pour cette paire : {items}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>A sample showed no variation for these areas, so its standard error of 0 is replaced by the one that its interval implies: {items}.</source>
      <translation>Un échantillon n’a montré aucune variation pour ces superficies ; son erreur type de 0 est donc remplacée par celle qu’implique son intervalle : {items}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>No sample unit has labels from two interpreters, so there is nothing to compare.</source>
      <translation>Aucune unité d’échantillonnage n’a été étiquetée par deux interprètes, il n’y a donc rien à comparer.</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>The effect of the disagreements on the areas is not given. {problem}</source>
      <translation>L’effet des désaccords sur les superficies n’est pas donné. {problem}</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>That needs every drawn unit of the sample, and a label in each stratum.</source>
      <translation>Il faut pour cela toutes les unités tirées de l’échantillon, et une étiquette dans chaque strate.</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>There must be from 2 to {limit} interpreters, but there are {count}.</source>
      <translation>Il faut de 2 à {limit} interprètes, mais il y en a {count}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>“{name}” uses no class that another interpreter uses. It has: {own}. The others have: {theirs}. Check the label fields, or match the classes with a recode table.</source>
      <translation>« {name} » n’utilise aucune des classes des autres interprètes. Ses classes : {own}. Celles des autres : {theirs}. Vérifiez les champs d’étiquette, ou associez les classes avec une table de recodage.</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>These interpreters gave no usable label: {names}.</source>
      <translation>Ces interprètes n’ont donné aucune étiquette utilisable : {names}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/interpreters.py" />
      <source>Only {count} plots have labels from two interpreters. With fewer than {minimum}, the intervals may be too narrow.</source>
      <translation>
        <numerusform>Seulement {count} placette a des étiquettes de deux interprètes. En dessous de {minimum}, les intervalles peuvent être trop étroits.</numerusform>
        <numerusform>Seules {count} placettes ont des étiquettes de deux interprètes. En dessous de {minimum}, les intervalles peuvent être trop étroits.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>E-mail addresses are not shown. Interpreters are numbered in the alphabetical order of their addresses, or in the order of their label fields.</source>
      <translation>Les adresses électroniques ne sont pas affichées. Les interprètes sont numérotés dans l’ordre alphabétique de leurs adresses, ou dans l’ordre de leurs champs d’étiquettes.</translation>
    </message>
    <message>
      <location filename="../core/comparison/maps.py" />
      <source>Give from 2 to {limit} maps, or fields that hold the maps' classes.</source>
      <translation>Donnez de 2 à {limit} cartes, ou champs contenant les classes des cartes.</translation>
    </message>
    <message>
      <location filename="../core/comparison/maps.py" />
      <source>The maps share no usable sample unit ({reasons}). Check that they overlap.</source>
      <translation>Les cartes n’ont aucune unité d’échantillonnage utilisable en commun ({reasons}). Vérifiez qu’elles se superposent.</translation>
    </message>
    <message>
      <location filename="../core/comparison/maps.py" />
      <source>A P value here is small although the interval of that difference includes zero. Rely on the interval: unlike P, it allows for differences that the sample happened to miss.</source>
      <translation>Une valeur P est faible ici, bien que l’intervalle de cette différence contienne zéro. Fiez-vous à l’intervalle : contrairement à P, il tient compte des différences que l’échantillon a pu manquer.</translation>
    </message>
    <message>
      <location filename="../core/comparison/models.py" />
      <source>Give two or more models, as rasters or as fields of scores; got {count}. For one, use “Assess a presence model” (assesspresence).</source>
      <translation>Donnez deux modèles ou plus, sous forme de rasters ou de champs de scores ; nombre reçu : {count}. Pour un seul, utilisez « Évaluer un modèle de présence » (assesspresence).</translation>
    </message>
    <message>
      <location filename="../core/comparison/models.py" />
      <source>There are {count} models or bands, and the limit is {limit}. Give fewer.</source>
      <translation>Il y a {count} modèles ou bandes, et la limite est de {limit}. Donnez-en moins.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/ratings.py" />
      <source>{count} labels have no sample id or no interpreter, and were left out.</source>
      <translation>
        <numerusform>{count} étiquette n’a pas d’identifiant d’unité ou pas d’interprète, et a été exclue.</numerusform>
        <numerusform>{count} étiquettes n’ont pas d’identifiant d’unité ou pas d’interprète, et ont été exclues.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/comparison/ratings.py" />
      <source>The {unit_count:,} labelled points have {plot_count:,} different values of “{field}”. Points with one value are not independent, so the standard errors treat them as one plot. To use another field, set {arg.plots}.</source>
      <translation>Les {unit_count:,} points étiquetés ont {plot_count:,} valeurs différentes de « {field} ». Les points de même valeur ne sont pas indépendants : les erreurs types les traitent donc comme une seule placette. Pour utiliser un autre champ, renseignez {arg.plots}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/ratings.py" />
      <source>Interpreter {number}</source>
      <translation>Interprète {number}</translation>
    </message>
    <message>
      <location filename="../core/comparison/ratings.py" />
      <source>Some labels repeat an interpreter's work, and the time “{time}” does not tell which is the latest. Write the times as 2024-01-31 09:30, or remove the repeats.</source>
      <translation>Certaines étiquettes répètent le travail d’un interprète, et la date « {time} » ne permet pas de savoir laquelle est la plus récente. Écrivez les dates sous la forme 2024-01-31 09:30, ou supprimez les répétitions.</translation>
    </message>
    <message>
      <location filename="../core/comparison/ratings.py" />
      <source>An interpreter has several rows with one id in {count:,} of {total:,} cases, so {arg.id_fields} does not identify a point. If the rows are sub-points of a plot, add the sub-point's id to {arg.id_fields} and set {arg.plots}. Otherwise remove the repeated rows.</source>
      <translation>Un interprète a plusieurs lignes de même identifiant dans {count:,} cas sur {total:,} : {arg.id_fields} n’identifie donc pas un point. Si les lignes sont les sous-points d’une placette, ajoutez l’identifiant du sous-point à {arg.id_fields} et renseignez {arg.plots}. Sinon, supprimez les lignes répétées.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/ratings.py" />
      <source>{count} labels repeat an interpreter's work on a sample unit. The last row counts.</source>
      <translation>
        <numerusform>{count} étiquette répète le travail d’un interprète sur une unité d’échantillonnage. La dernière ligne est retenue.</numerusform>
        <numerusform>{count} étiquettes répètent le travail d’un interprète sur une unité d’échantillonnage. La dernière ligne est retenue.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/ratings.py" />
      <source>{count} labels repeat an interpreter's work on a sample unit. Only the latest counts.</source>
      <translation>
        <numerusform>{count} étiquette répète le travail d’un interprète sur une unité d’échantillonnage. Seule la plus récente est retenue.</numerusform>
        <numerusform>{count} étiquettes répètent le travail d’un interprète sur une unité d’échantillonnage. Seule la plus récente est retenue.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>“{file}” is the result of an import. Choose it as {arg.samples}.</source>
      <translation>« {file} » est le résultat d’un import. Choisissez-le comme {arg.samples}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>Set {arg.label_fields} to the column of “{file}” that has the class: {columns}.</source>
      <translation>Indiquez dans {arg.label_fields} la colonne de « {file} » qui contient la classe : {columns}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>The percentages in “{file}” are not those of plots with {count} sub-points. Create the project from the files of “Export a sample for labelling”.</source>
      <translation>Les pourcentages de « {file} » ne sont pas ceux de placettes de {count} sous-points. Créez le projet à partir des fichiers produits par « Exporter un échantillon à étiqueter ».</translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>“{file}” has only the percentages of each plot, and a plot spans several cells of the map. Import Collect Earth Online's sample download instead.</source>
      <translation>« {file} » ne contient que les pourcentages de chaque placette, et une placette couvre plusieurs cellules de la carte. Importez plutôt le téléchargement des points (samples) de Collect Earth Online.</translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>“{file}” has no column “sample_id” or “plotid”. It has: {columns}.</source>
      <translation>« {file} » n’a pas de colonne « sample_id » ou « plotid ». Ses colonnes sont : {columns}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>“{file}” is of another sample: its ids or locations are not those of {arg.samples}. Choose the sample from which it was exported.</source>
      <translation>« {file} » provient d’un autre échantillon : ses identifiants ou ses localisations ne sont pas ceux de {arg.samples}. Choisissez l’échantillon dont il a été exporté.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/returned_files.py" />
      <source>{count:,} answers in “{file}” were left out, because the sample has no such id: {ids}.</source>
      <translation>
        <numerusform>{count:,} réponse de « {file} » a été exclue, car l’échantillon n’a pas cet identifiant : {ids}.</numerusform>
        <numerusform>{count:,} réponses de « {file} » ont été exclues, car l’échantillon n’a pas ces identifiants : {ids}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/returned_files.py" />
      <source>{count:,} answers in “{file}” were left out, because they are more than {tolerance:g} m ({arg.tolerance}) from their point in the sample: {ids}.</source>
      <translation>
        <numerusform>{count:,} réponse de « {file} » a été exclue, car elle est à plus de {tolerance:g} m ({arg.tolerance}) de son point dans l’échantillon : {ids}.</numerusform>
        <numerusform>{count:,} réponses de « {file} » ont été exclues, car elles sont à plus de {tolerance:g} m ({arg.tolerance}) de leur point dans l’échantillon : {ids}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/returned_files.py" />
      <source>{count:,} answers in “{file}” have no location and no “sample_key”, so they were matched by id alone. Check that the file is of this sample.</source>
      <translation>
        <numerusform>{count:,} réponse de « {file} » n’a ni localisation ni « sample_key », elle a donc été associée par le seul identifiant. Vérifiez que le fichier provient de cet échantillon.</numerusform>
        <numerusform>{count:,} réponses de « {file} » n’ont ni localisation ni « sample_key », elles ont donc été associées par le seul identifiant. Vérifiez que le fichier provient de cet échantillon.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>In “{file}”, one interpreter has several labels for these ids: {ids}. Remove the repeated rows, or name each row's interpreter in a column “interpreter”.</source>
      <translation>Dans « {file} », un interprète a plusieurs étiquettes pour ces identifiants : {ids}. Supprimez les lignes répétées, ou nommez l’interprète de chaque ligne dans une colonne « interpreter ».</translation>
    </message>
    <message>
      <location filename="../core/comparison/team.py" />
      <source>{arg.files} name more than {limit} interpreters.</source>
      <translation>Plus de {limit} interprètes figurent dans {arg.files}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/team.py" />
      <source>An interpreter changed the label of {count:,} units. The later label counts, and the earlier one is in that interpreter's field “…_old”: {ids}.</source>
      <translation>
        <numerusform>Un interprète a modifié l’étiquette de {count:,} unité. La plus récente est retenue, et la précédente est dans le champ « …_old » de cet interprète : {ids}.</numerusform>
        <numerusform>Un interprète a modifié l’étiquette de {count:,} unités. La plus récente est retenue, et la précédente est dans le champ « …_old » de cet interprète : {ids}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/team.py" />
      <source>{count:,} units already had a “reference” that differs from the imported labels. It was kept: {ids}.</source>
      <translation>
        <numerusform>{count:,} unité avait déjà une valeur de « reference » différente des étiquettes importées. Elle a été conservée : {ids}.</numerusform>
        <numerusform>{count:,} unités avaient déjà une valeur de « reference » différente des étiquettes importées. Elle a été conservée : {ids}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/team.py" />
      <source>For {count:,} plots only the percentage of each class is known, so the labels of their sub-points have the right numbers but not the right positions.</source>
      <translation>
        <numerusform>Pour {count:,} placette, seul le pourcentage de chaque classe est connu : les étiquettes de ses sous-points ont donc les bons effectifs, mais pas les bonnes positions.</numerusform>
        <numerusform>Pour {count:,} placettes, seul le pourcentage de chaque classe est connu : les étiquettes de leurs sous-points ont donc les bons effectifs, mais pas les bonnes positions.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/comparison/team.py" />
      <source>These labels are not classes of the sample, and were kept as they are: {labels}. If they are the names of classes, set {arg.map} to the map that has those names.</source>
      <translation>Ces étiquettes ne sont pas des classes de l’échantillon, et ont été conservées telles quelles : {labels}. Si ce sont des noms de classes, indiquez dans {arg.map} la carte qui a ces noms.</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>not selected, or filtered out</source>
      <translation>hors de la sélection ou du filtre</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>a row of totals</source>
      <translation>ligne de totaux</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>no location</source>
      <translation>sans localisation</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>covered by later polygons</source>
      <translation>recouvert par des polygones ultérieurs</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>outside the study area</source>
      <translation>hors de la zone d’étude</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>outside the map</source>
      <translation>hors de la carte</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>on a part of the map with no data</source>
      <translation>sur une partie de la carte sans données</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>map class ignored or dropped</source>
      <translation>classe de la carte ignorée ou écartée</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>no map value</source>
      <translation>sans valeur sur la carte</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>no stratum</source>
      <translation>sans strate</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>no reference value</source>
      <translation>sans valeur de référence</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>reference class ignored or dropped</source>
      <translation>classe de référence ignorée ou écartée</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>overlaps the training data</source>
      <translation>recoupe les données d’entraînement</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>a repeat of another row's sample unit</source>
      <translation>doublon de l’unité d’échantillonnage d’une autre ligne</translation>
    </message>
    <message>
      <location filename="../core/design/continuous.py" />
      <source>A continuous map has no classes to stratify by. Give the strata that the sample was drawn from, as {arg.strata_map} or as {arg.strata} with {arg.stratum_areas}.</source>
      <translation>Une carte continue n’a pas de classes pour stratifier. Donnez les strates dans lesquelles l’échantillon a été tiré, par {arg.strata_map} ou par {arg.strata} avec {arg.stratum_areas}.</translation>
    </message>
    <message>
      <location filename="../core/design/continuous.py" />
      <source>{observed:.0%} of the sample units have a mapped value from {low:.4g} to {high:.4g}, where a simple random sample would have about {expected:.0%}.</source>
      <translation>{observed:.0%} des unités d’échantillonnage ont une valeur cartographiée de {low:.4g} à {high:.4g}, contre environ {expected:.0%} pour un échantillon aléatoire simple.</translation>
    </message>
    <message>
      <location filename="../core/design/continuous.py" />
      <source>The sample stores no design. Its locations and mapped values fit a simple random or systematic sample of the map, so that was assumed. If the plots were chosen by hand or by access, set {arg.design} to “unweighted”.</source>
      <translation>L’échantillon ne porte aucun plan. Ses localisations et ses valeurs cartographiées sont compatibles avec un échantillon aléatoire simple ou systématique de la carte : ce plan a donc été supposé. Si les placettes ont été choisies à la main ou selon leur accessibilité, réglez {arg.design} sur « unweighted ».</translation>
    </message>
    <message>
      <location filename="../core/design/continuous.py" />
      <source>The declared design was used all the same, so the estimates may be biased.</source>
      <translation>Le plan déclaré a tout de même été utilisé, les estimations peuvent donc être biaisées.</translation>
    </message>
    <message>
      <location filename="../core/design/continuous.py" />
      <source>{reason} No weighted estimates or totals are therefore given. Give the strata that the sample was drawn from, as {arg.strata_map} or as {arg.strata} with {arg.stratum_areas}; or give {arg.weights}.</source>
      <translation>{reason} Aucune estimation pondérée ni aucun total ne sont donc fournis. Donnez les strates dans lesquelles l’échantillon a été tiré, par {arg.strata_map} ou par {arg.strata} avec {arg.stratum_areas} ; ou donnez {arg.weights}.</translation>
    </message>
    <message>
      <location filename="../core/design/harmonization.py" />
      <source>These values are left out of the map, but are also reference labels of sample units on other classes: {values}. If one is a class, do not leave it out. If it means “not labelled”, put it in {arg.ignore} and also drop it with a recode of the reference, such as “{value},,reference”; or clear those labels.</source>
      <translation>Ces valeurs sont exclues de la carte, mais sont aussi des étiquettes de référence d’unités d’échantillonnage situées dans d’autres classes : {values}. Si l’une est une classe, ne l’excluez pas. Si elle signifie « non étiqueté », mettez-la dans {arg.ignore} et écartez-la aussi par un recodage de la référence, comme « {value},,reference » ; ou effacez ces étiquettes.</translation>
    </message>
    <message>
      <location filename="../core/design/objections.py" />
      <source>The polygons differ in size and store no design, as is usual for polygons drawn by hand, which are not a probability sample.</source>
      <translation>Les polygones sont de tailles différentes et ne contiennent aucun plan, comme c’est l’usage pour des polygones dessinés à la main, qui ne forment pas un échantillon probabiliste.</translation>
    </message>
    <message>
      <location filename="../core/design/objections.py" />
      <source>{observed:.0%} of the labelled units lie in one part of the map, which holds {expected:.0%} of the units drawn.</source>
      <translation>{observed:.0%} des unités étiquetées se trouvent dans une partie de la carte qui contient {expected:.0%} des unités tirées.</translation>
    </message>
    <message>
      <location filename="../core/design/objections.py" />
      <source>The field “{field}” says that the sample was selected along lines or from a table, not from the map's area.</source>
      <translation>Le champ « {field} » indique que l’échantillon a été sélectionné le long de lignes ou dans une table, et non sur la superficie de la carte.</translation>
    </message>
    <message>
      <location filename="../core/design/objections.py" />
      <source>The field “{field}” does not follow the classes of this map, so the sample may have been stratified by something else.</source>
      <translation>Le champ « {field} » ne suit pas les classes de cette carte : l’échantillon a donc peut-être été stratifié autrement.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/packages.py" />
      <source>{count:,} rows of {arg.samples} have no “{field}”. Give each unit an id.</source>
      <translation>
        <numerusform>{count:,} ligne de {arg.samples} n’a pas de « {field} ». Donnez un identifiant à chaque unité.</numerusform>
        <numerusform>{count:,} lignes de {arg.samples} n’ont pas de « {field} ». Donnez un identifiant à chaque unité.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/packages.py" />
      <source>Each “{field}” of {arg.samples} must have one row, or one for each “point_id” of its plot. These do not: {ids}.</source>
      <translation>Chaque « {field} » de {arg.samples} doit avoir une ligne, ou une par « point_id » de sa placette. Ce n’est pas le cas de ceux-ci : {ids}.</translation>
    </message>
    <message>
      <location filename="../core/design/packages.py" />
      <source>{arg.interpreters} must list at most {limit} names, each of them once.</source>
      <translation>{arg.interpreters} doit lister au plus {limit} noms, chacun une seule fois.</translation>
    </message>
    <message>
      <location filename="../core/design/packages.py" />
      <source>{arg.interpreters} lists {count} names, but the sample has {units} units.</source>
      <translation>{arg.interpreters} liste {count} noms, mais l’échantillon a {units} unités.</translation>
    </message>
    <message>
      <location filename="../core/design/packages.py" />
      <source>Consecutive ids tend to have the same “{field}”, so an interpreter could infer it from the id. For blind labels, renumber the sample at random and export it again.</source>
      <translation>Les identifiants consécutifs ont souvent la même valeur de « {field} » : un interprète pourrait donc la déduire de l’identifiant. Pour un étiquetage à l’aveugle, renumérotez l’échantillon au hasard et exportez-le de nouveau.</translation>
    </message>
    <message>
      <location filename="../core/design/questions.py" />
      <source>The question “{line}” needs a text of its own before the colon.</source>
      <translation>La question « {line} » doit avoir son propre texte avant les deux-points.</translation>
    </message>
    <message>
      <location filename="../core/design/questions.py" />
      <source>The cover must be a percentage from 0 to 100; got “{text}”.</source>
      <translation>Le couvert doit être un pourcentage de 0 à 100 ; valeur reçue : « {text} ».</translation>
    </message>
    <message>
      <location filename="../core/design/questions.py" />
      <source>The viewer must be an http or https URL with {placeholders}; got “{url}”.</source>
      <translation>La visionneuse doit être une URL http ou https avec {placeholders} ; valeur reçue : « {url} ».</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>Give only one of them, or correct the table or its unit.</source>
      <translation>Ne donnez que l’une des deux, ou corrigez la table ou son unité.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The sample stores its own design, so the table of sizes does not weight it. To use the table instead, choose the stratum field too.</source>
      <translation>L’échantillon porte son propre plan, la table des tailles ne le pondère donc pas. Pour utiliser la table à la place, choisissez aussi le champ de strate.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>{arg.study_area} leaves sample units out, but {arg.areas} may hold the sizes within it or those of the whole map. Give the map, and any table of sizes in hectares. If the sizes are those within it, set {arg.design} to “stratified” or “simple”.</source>
      <translation>{arg.study_area} exclut des unités d’échantillonnage, mais {arg.areas} peut contenir les tailles dans cette zone ou celles de la carte entière. Donnez la carte, et toute table des tailles en hectares. Si les tailles sont celles de cette zone, réglez {arg.design} sur « stratified » ou « simple ».</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The study area excludes sample units, but cannot clip a table. The sizes in the table were taken to be those within the study area.</source>
      <translation>La zone d’étude exclut des unités d’échantillonnage, mais ne peut pas découper une table. Les tailles de la table ont été supposées être celles de la zone d’étude.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>{drawn_count:,} sample units were drawn, but {present_count:,} are present.</source>
      <translation>{drawn_count:,} unités d’échantillonnage ont été tirées, mais {present_count:,} sont présentes.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>Removing units by their label or location biases every estimate. Restore the rows (a label may stay blank), or clear the selection or filter. To assess a part of the map, give the map and that part as {arg.study_area}. If the rows were lost at random, set {arg.design} to “stratified”.</source>
      <translation>Retirer des unités selon leur étiquette ou leur localisation biaise toutes les estimations. Rétablissez les lignes (une étiquette peut rester vide), ou effacez la sélection ou le filtre. Pour évaluer une partie de la carte, donnez la carte, et cette partie dans {arg.study_area}. Si les lignes ont été perdues au hasard, réglez {arg.design} sur « stratified ».</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The estimates hold only if the others were lost at random.</source>
      <translation>Les estimations ne sont valables que si les autres ont été perdues au hasard.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The sample represents {estimate:,.1f} ha, but the area to assess is {mapped:,.1f} ha. If the sample or the map was clipped, give the whole sample and set {arg.study_area}. If a table gives the sizes, check it and its unit.</source>
      <translation>L’échantillon représente {estimate:,.1f} ha, mais la superficie à évaluer est de {mapped:,.1f} ha. Si l’échantillon ou la carte a été découpé, donnez l’échantillon entier et renseignez {arg.study_area}. Si les tailles proviennent d’une table, vérifiez-la, ainsi que son unité.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>Strata of {hectares:,.1f} ha have no rows, and were taken to lie outside the area assessed. If they do not, restore their rows.</source>
      <translation>Des strates couvrant {hectares:,.1f} ha n’ont aucune ligne, et ont été supposées hors de la zone évaluée. Si ce n’est pas le cas, rétablissez leurs lignes.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The sample was drawn from {drawn:,.1f} ha, but the map covers {mapped:,.1f} ha. The estimates describe only the part that was sampled.</source>
      <translation>L’échantillon a été tiré sur {drawn:,.1f} ha, mais la carte couvre {mapped:,.1f} ha. Les estimations ne décrivent que la partie échantillonnée.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The strata cover {frame:,.1f} ha, so the estimates were scaled to the {mapped:,.1f} ha of the area assessed.</source>
      <translation>Les strates couvrent {frame:,.1f} ha, les estimations ont donc été ramenées aux {mapped:,.1f} ha de la zone évaluée.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>{arg.areas} totals {tabled:,.1f} ha, but the map has {mapped:,.1f} ha in the area assessed.</source>
      <translation>{arg.areas} totalise {tabled:,.1f} ha, mais la carte a {mapped:,.1f} ha dans la zone évaluée.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>Class {label} is {tabled:.2%} of {arg.areas}, but {mapped:.2%} of the map.</source>
      <translation>La classe {label} représente {tabled:.2%} de {arg.areas}, mais {mapped:.2%} de la carte.</translation>
    </message>
    <message>
      <location filename="../core/design/repeats.py" />
      <source>There are {count} groups or regions, and the limit is {limit}. Merge some.</source>
      <translation>Il y a {count} groupes ou régions, et la limite est de {limit}. Fusionnez-en certains.</translation>
    </message>
    <message>
      <location filename="../core/design/repeats.py" />
      <source>The data do not show how the groups relate. Set {arg.group_mode} to “domains” if they divide one population, as regions do, so that their areas add up. Set it to “separate” if each is a sample of the whole map, as years and observers are.</source>
      <translation>Les données ne montrent pas la relation entre les groupes. Réglez {arg.group_mode} sur « domains » s’ils divisent une même population, comme des régions, de sorte que leurs superficies s’additionnent. Réglez-le sur « separate » si chacun est un échantillon de la carte entière, comme des années ou des observateurs.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/repeats.py" />
      <source>{count:,} rows have the location of another row but a different label, so they are not independent sample units. Set {arg.groups} if several observers or dates label the same units. Otherwise set {arg.plots} to the field that identifies each unit.</source>
      <translation>
        <numerusform>{count:,} ligne a la localisation d’une autre ligne mais une étiquette différente : ce ne sont donc pas des unités d’échantillonnage indépendantes. Renseignez {arg.groups} si les mêmes unités sont étiquetées par plusieurs observateurs ou à plusieurs dates. Sinon, indiquez dans {arg.plots} le champ qui identifie chaque unité.</numerusform>
        <numerusform>{count:,} lignes ont la localisation d’une autre ligne mais une étiquette différente : ce ne sont donc pas des unités d’échantillonnage indépendantes. Renseignez {arg.groups} si les mêmes unités sont étiquetées par plusieurs observateurs ou à plusieurs dates. Sinon, indiquez dans {arg.plots} le champ qui identifie chaque unité.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/repeats.py" />
      <source>{row_count:,} rows have only {id_count:,} different values of “{field}”, so they may not be independent sample units. If they are points within plots, set {arg.plots} to the field that identifies the plot. If several observers, dates or samples were merged, set {arg.groups}. If each row is a separate unit, set {arg.plots} to a field that is different in every row.</source>
      <translation>{row_count:,} lignes n’ont que {id_count:,} valeurs différentes de « {field} » : ce ne sont donc peut-être pas des unités d’échantillonnage indépendantes. Si ce sont des points de placettes, indiquez dans {arg.plots} le champ qui identifie la placette. Si plusieurs observateurs, dates ou échantillons ont été fusionnés, renseignez {arg.groups}. Si chaque ligne est une unité distincte, indiquez dans {arg.plots} un champ qui diffère à chaque ligne.</translation>
    </message>
    <message>
      <location filename="../core/design/repeats.py" />
      <source>Each row is a different pair of classes, and the field “{field}” may be its frequency. Use “Assess an error matrix” (assessmatrix) for a table of counts. If each row is one sample unit, set {arg.plots} to a field that identifies it.</source>
      <translation>Chaque ligne est une paire de classes différente, et le champ « {field} » est peut-être son effectif. Pour une table d’effectifs, utilisez « Évaluer une matrice de confusion » (assessmatrix). Si chaque ligne est une unité d’échantillonnage, indiquez dans {arg.plots} un champ qui l’identifie.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/repeats.py" />
      <source>{arg.plots} is blank in {count:,} labelled rows. Give every row its plot.</source>
      <translation>
        <numerusform>{arg.plots} est vide dans {count:,} ligne étiquetée. Donnez à chaque ligne sa placette.</numerusform>
        <numerusform>{arg.plots} est vide dans {count:,} lignes étiquetées. Donnez à chaque ligne sa placette.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>The sample has no rows. Check the layer's filter and selection.</source>
      <translation>L’échantillon n’a aucune ligne. Vérifiez le filtre et la sélection de la couche.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/resolution.py" />
      <source>None of the {count} sample units can be used ({reasons}).</source>
      <translation>
        <numerusform>La seule unité d’échantillonnage est inutilisable ({reasons}).</numerusform>
        <numerusform>Aucune des {count} unités d’échantillonnage n’est utilisable ({reasons}).</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>Choose the map, or the field that holds the map's class.</source>
      <translation>Choisissez la carte, ou le champ qui contient la classe de la carte.</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>Label them first, or choose the field that holds the labels.</source>
      <translation>Étiquetez-les d’abord, ou choisissez le champ qui contient les étiquettes.</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>The sample stores a stratified design, not a simple one. Choose “auto”.</source>
      <translation>L’échantillon porte un plan stratifié, et non un plan simple. Choisissez « auto ».</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>The sample stores its own design, which the given strata do not fit, so they were not used.</source>
      <translation>L’échantillon contient son propre plan, auquel les strates données ne correspondent pas : elles n’ont donc pas été utilisées.</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>No area is estimated, because presence records are seldom a probability sample. If these are one, set {arg.design} to “simple” or “stratified”.</source>
      <translation>Aucune superficie n’est estimée, car les relevés de présence forment rarement un échantillon probabiliste. Si c’est le cas de ceux-ci, réglez {arg.design} sur « simple » ou « stratified ».</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>A stratified sample needs the size of each stratum. Give the map or a table.</source>
      <translation>Un échantillon stratifié nécessite la taille de chaque strate. Donnez la carte ou une table.</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>The sizes of the strata ({strata}) are not known, as they are not the classes of the map. Give the layer that the sample was stratified by, or a table of sizes.</source>
      <translation>Les tailles des strates ({strata}) sont inconnues, car ce ne sont pas les classes de la carte. Donnez la couche qui a servi à stratifier l’échantillon, ou une table des tailles.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/resolution.py" />
      <source>The strata were sized by the map's classes, although the two differ at {count} sample units. If the sample was stratified by another version of the map, give that as the strata.</source>
      <translation>
        <numerusform>Les tailles des strates sont celles des classes de la carte, bien que strate et classe diffèrent pour {count} unité d’échantillonnage. Si l’échantillon a été stratifié selon une autre version de la carte, donnez-la comme strates.</numerusform>
        <numerusform>Les tailles des strates sont celles des classes de la carte, bien que strate et classe diffèrent pour {count} unités d’échantillonnage. Si l’échantillon a été stratifié selon une autre version de la carte, donnez-la comme strates.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>No sample unit lies in: {strata}. The simple random sample was therefore not weighted by class, which leaves the estimates valid but less precise.</source>
      <translation>Aucune unité d’échantillonnage ne se trouve dans : {strata}. L’échantillon aléatoire simple n’a donc pas été pondéré par classe ; les estimations restent valables, mais sont moins précises.</translation>
    </message>
    <message>
      <location filename="../core/design/response.py" />
      <source>There are more than {limit} classes. Check the map and the label field.</source>
      <translation>Il y a plus de {limit} classes. Vérifiez la carte et le champ d’étiquette.</translation>
    </message>
    <message>
      <location filename="../core/design/response.py" />
      <source>“{value}” is not a cover fraction from 0 to 1. Choose another label field, or another response.</source>
      <translation>« {value} » n’est pas une fraction de couvert de 0 à 1. Choisissez un autre champ d’étiquette, ou un autre type de réponse.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>All the area within the polygons counts equally.</source>
      <translation>Toute la superficie comprise dans les polygones a le même poids.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The sample is weighted by the areas of the map's classes. This assumes a simple random or systematic sample, or one stratified by this map, and not a purposive one.</source>
      <translation>L’échantillon est pondéré par les superficies des classes de la carte. Cela suppose un échantillon aléatoire simple, systématique ou stratifié selon cette carte, et non un choix raisonné.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>Each sample unit has its own weight.</source>
      <translation>Chaque unité d’échantillonnage a son propre poids.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>This design was read from the fields of the sample.</source>
      <translation>Ce plan a été lu dans les champs de l’échantillon.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>Each polygon is one sample unit, however large.</source>
      <translation>Chaque polygone est une seule unité d’échantillonnage, quelle que soit sa taille.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>Each plot is one sample unit, however many points it has.</source>
      <translation>Chaque placette est une unité d’échantillonnage, quel que soit son nombre de points.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The sample is stratified by the map's classes.</source>
      <translation>L’échantillon est stratifié selon les classes de la carte.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The sample is stratified, and weighted by the size of each stratum.</source>
      <translation>L’échantillon est stratifié, et pondéré par la taille de chaque strate.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The sample is simple random or systematic, and weighted afterwards by known areas.</source>
      <translation>L’échantillon est aléatoire simple ou systématique, et pondéré a posteriori par des superficies connues.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The sample is simple random or systematic.</source>
      <translation>L’échantillon est aléatoire simple ou systématique.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>Every sample unit has the same weight, whatever area it represents.</source>
      <translation>Toutes les unités d’échantillonnage ont le même poids, quelle que soit la superficie qu’elles représentent.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The whole common area was compared, so there is no sampling error.</source>
      <translation>Toute la zone commune a été comparée, il n’y a donc pas d’erreur d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/design/spatial_check.py" />
      <source>{observed:.0%} of the sample units lie near a class boundary, where a probability sample would have about {expected:.0%}.</source>
      <translation>{observed:.0%} des unités d’échantillonnage se trouvent près d’une limite de classes, où un échantillon probabiliste en aurait environ {expected:.0%}.</translation>
    </message>
    <message>
      <location filename="../core/design/spatial_check.py" />
      <source>{observed:.0%} of the sample units lie in one part of the map, where a probability sample would have about {expected:.0%}.</source>
      <translation>{observed:.0%} des unités d’échantillonnage se trouvent dans une partie de la carte où un échantillon probabiliste en aurait environ {expected:.0%}.</translation>
    </message>
    <message>
      <location filename="../core/design/spatial_check.py" />
      <source>{observed:.1%} of the sample units lie next to class {label}, where a probability sample would have about {expected:.1%}.</source>
      <translation>{observed:.1%} des unités d’échantillonnage se trouvent à côté de la classe {label}, où un échantillon probabiliste en aurait environ {expected:.1%}.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>The sample stores a design, but its field “{field}” is missing or empty. Restore it, or give the layer that it was stratified by as the strata.</source>
      <translation>L’échantillon porte un plan d’échantillonnage, mais son champ « {field} » est absent ou vide. Rétablissez-le, ou donnez comme strates la couche qui a servi à le stratifier.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>The field “{field}” gives no size for these strata: {strata}. Restore it.</source>
      <translation>Le champ « {field} » ne donne pas la taille de ces strates : {strata}. Rétablissez-le.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>The sample units disagree about their design in the field “{field}”, as if several samples had been merged. Assess each on its own, or give a stratum field and a table of sizes.</source>
      <translation>Les unités d’échantillonnage n’indiquent pas toutes le même plan dans le champ « {field} », comme si plusieurs échantillons avaient été fusionnés. Évaluez chacun séparément, ou donnez un champ de strate et une table des tailles.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>A setback kept {hectares:,.1f} ha near class boundaries ({share:.1%} of the map) out of the sample. The estimates exclude that area, where errors are most frequent.</source>
      <translation>Un retrait a exclu de l’échantillon {hectares:,.1f} ha proches des limites de classes ({share:.1%} de la carte). Les estimations excluent cette zone, où les erreurs sont les plus fréquentes.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>The minimum distance between points rejected many candidates in these strata: {strata}. That favours edges and small patches, and can bias the estimates. A smaller distance avoids it.</source>
      <translation>La distance minimale entre points a fait rejeter de nombreux candidats dans ces strates : {strata}. Cela favorise les lisières et les petites taches, et peut biaiser les estimations. Une distance plus faible l’évite.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>This sample was selected with probability proportional to size, and no estimate is made for that design. Set the design to “unweighted” to describe the sample alone, or select a stratified or simple random sample.</source>
      <translation>Cet échantillon a été sélectionné avec des probabilités proportionnelles à la taille, et aucune estimation n’est faite pour ce plan. Choisissez le plan « unweighted » pour décrire le seul échantillon, ou sélectionnez un échantillon stratifié ou aléatoire simple.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>These units are part of a drawn sample, selected in a way that breaks its design. Select again at random or by the field “stratum”, or set the design to “unweighted” to describe the sample alone.</source>
      <translation>Ces unités font partie d’un échantillon tiré, mais leur sélection n’en respecte pas le plan. Sélectionnez-les de nouveau au hasard ou selon le champ « stratum », ou choisissez le plan « unweighted » pour décrire le seul échantillon.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>The sample stores the design “{design}”, which this version does not know. Correct it, update the plugin, or give the strata and their sizes yourself.</source>
      <translation>L’échantillon porte le plan « {design} », inconnu de cette version. Corrigez-le, mettez l’extension à jour, ou donnez vous-même les strates et leurs tailles.</translation>
    </message>
    <message>
      <location filename="../core/design/stratification.py" />
      <source>There are {count} strata, and the limit is {limit}. Merge some.</source>
      <translation>Il y a {count} strates, et la limite est de {limit}. Fusionnez-en certaines.</translation>
    </message>
    <message>
      <location filename="../core/design/stratification.py" />
      <source>No size is known for these classes or strata, which have sample units: {missing}. Sizes are known for: {known}. Add the missing ones to the table of sizes, or match the names.</source>
      <translation>Ces classes ou strates ont des unités d’échantillonnage, mais pas de taille connue : {missing}. Les tailles sont connues pour : {known}. Ajoutez celles qui manquent à la table des tailles, ou faites correspondre les noms.</translation>
    </message>
    <message>
      <location filename="../core/design/stratification.py" />
      <source>These parts of merged classes have fewer than two sample units, so each was weighted together with the best-sampled part of its class: {strata}.</source>
      <translation>Ces parties de classes fusionnées ont moins de deux unités d’échantillonnage, chacune a donc été pondérée avec la partie la mieux échantillonnée de sa classe : {strata}.</translation>
    </message>
    <message>
      <location filename="../core/design/substrata.py" />
      <source>{name} (edge density {lower:g}-{upper:g}%)</source>
      <translation>{name} (densité de bordures {lower:g}-{upper:g} %)</translation>
    </message>
    <message>
      <location filename="../core/design/substrata.py" />
      <source>{name} ({lower:g}-{upper:g}% {target} nearby)</source>
      <translation>{name} ({lower:g}-{upper:g} % de {target} à proximité)</translation>
    </message>
    <message>
      <location filename="../core/design/substrata.py" />
      <source>“{label}” ({parameter}) is not one class of the map. Choose from: {classes}.</source>
      <translation>« {label} » ({parameter}) ne désigne pas une classe unique de la carte. Choisissez parmi : {classes}.</translation>
    </message>
    <message>
      <location filename="../core/design/substrata.py" />
      <source>The stratum “{name}” does not fit this map, or overlaps another stratum. Use the map and the target class that the strata were made for.</source>
      <translation>La strate « {name} » ne correspond pas à cette carte, ou chevauche une autre strate. Utilisez la carte et la classe cible pour lesquelles les strates ont été créées.</translation>
    </message>
    <message>
      <location filename="../core/design/top_up.py" />
      <source>The field “{field}” of {arg.counts} does not describe the {count} rows that {arg.samples} has in stratum {stratum}. Plan the top-up again from this sample.</source>
      <translation>Le champ « {field} » de {arg.counts} ne décrit pas les {count} lignes de {arg.samples} dans la strate {stratum}. Planifiez de nouveau le complément à partir de cet échantillon.</translation>
    </message>
    <message>
      <location filename="../core/design/top_up.py" />
      <source>{arg.samples} was already topped up from its labels, and a second such top-up would bias the estimates. To add more, give “Draw a sample” this sample and a total, with no plan.</source>
      <translation>L’échantillon de {arg.samples} a déjà été complété d’après ses étiquettes, et un second complément de ce type biaiserait les estimations. Pour l’agrandir, donnez à « Tirer un échantillon » cet échantillon et un total, sans table des effectifs.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>Label the other units, or give the labelled part as {arg.study_area}.</source>
      <translation>Étiquetez les autres unités, ou donnez la partie étiquetée dans {arg.study_area}.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>Give the area that the sample was drawn from as {arg.study_area}.</source>
      <translation>Donnez dans {arg.study_area} la zone dans laquelle l’échantillon a été tiré.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>Give the strata that the sample was drawn from, as {arg.strata_map} or as {arg.strata} with {arg.stratum_areas}.</source>
      <translation>Donnez les strates dans lesquelles l’échantillon a été tiré, dans {arg.strata_map} ou dans {arg.strata} avec {arg.stratum_areas}.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>No areas or weighted estimates are therefore given.</source>
      <translation>Aucune superficie ni estimation pondérée n’est donc donnée.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>If you know the design, set {arg.design} to “simple” or “stratified”.</source>
      <translation>Si vous connaissez le plan, réglez {arg.design} sur « simple » ou « stratified ».</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The sample is filtered by its reference field “{field}”, which biases every estimate. Clear the filter: rows with no label are left out anyway, and {arg.ignore} leaves out a class.</source>
      <translation>L’échantillon est filtré selon son champ de référence « {field} », ce qui biaise toutes les estimations. Effacez le filtre : les lignes sans étiquette sont exclues de toute façon, et {arg.ignore} permet d’exclure une classe.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The sample units have no locations, so “{map}” cannot be read at them, and their field “{field}” may be of another map. Load them as points, or set {arg.mapped} to the field that holds this map's class.</source>
      <translation>Les unités d’échantillonnage n’ont pas de localisations : « {map} » ne peut donc pas y être lue, et leur champ « {field} » provient peut-être d’une autre carte. Chargez-les sous forme de points, ou indiquez dans {arg.mapped} le champ qui contient la classe de cette carte.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The field “{field}” differs from “{map}” at {share:.0%} of the sample units or more, so it cannot be weighted by that map's classes. Choose only the one to assess. If the sample was stratified by that map, give it as the strata.</source>
      <translation>Le champ « {field} » diffère de « {map} » pour {share:.0%} des unités d’échantillonnage ou plus, il ne peut donc pas être pondéré par les classes de cette carte. Ne choisissez que celui des deux à évaluer. Si l’échantillon a été stratifié selon cette carte, donnez-la comme strates.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The sample units lie along lines. The estimates describe those lines only.</source>
      <translation>Les unités d’échantillonnage sont situées le long de lignes. Les estimations ne décrivent que ces lignes.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The sample was selected from the rows of a layer or table. The estimates describe those rows, which need not represent the map's area.</source>
      <translation>L’échantillon a été sélectionné parmi les lignes d’une couche ou d’une table. Les estimations décrivent ces lignes, qui ne représentent pas forcément la superficie de la carte.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>If it is a sample of the map, choose its design to get areas.</source>
      <translation>S’il s’agit d’un échantillon de la carte, choisissez son plan d’échantillonnage pour obtenir des superficies.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>{count:,} rows whose reference is an ignored map class ({classes}) count as unlabelled, so their area goes to the other classes. For unbiased areas, do not ignore that class.</source>
      <translation>{count:,} lignes dont la référence est une classe ignorée de la carte ({classes}) comptent comme non étiquetées : leur superficie va donc aux autres classes. Pour des superficies sans biais, n’ignorez pas cette classe.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/validation.py" />
      <source>{count:,} sample units are disputed and not adjudicated, so they were left out. Disputed units are not missing at random: adjudicate them before publishing the estimates.</source>
      <translation>
        <numerusform>{count:,} unité d’échantillonnage est en désaccord et n’a pas été arbitrée, elle a donc été exclue. Les unités en désaccord ne sont pas manquantes au hasard : arbitrez-les avant de publier les estimations.</numerusform>
        <numerusform>{count:,} unités d’échantillonnage sont en désaccord et n’ont pas été arbitrées, elles ont donc été exclues. Les unités en désaccord ne sont pas manquantes au hasard : arbitrez-les avant de publier les estimations.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>Some plots or polygons span several map classes or strata, so the stratum that each was drawn from is unknown. Give {arg.strata} with one value in each, and the sizes of the strata; or set {arg.design} to “simple” if all had the same inclusion probability.</source>
      <translation>Des placettes ou des polygones couvrent plusieurs classes de la carte ou plusieurs strates : la strate de tirage de chacun est donc inconnue. Donnez {arg.strata}, avec une seule valeur pour chacun, et les tailles des strates ; ou réglez {arg.design} sur « simple » si tous avaient la même probabilité d’inclusion.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>These polygons store the design of a point sample, but differ in size, so they did not have equal inclusion probabilities. Assess the points, or choose the design “unweighted”.</source>
      <translation>Ces polygones portent le plan d’un échantillon de points, mais leurs tailles diffèrent : ils n’avaient donc pas la même probabilité d’inclusion. Évaluez les points, ou choisissez le plan « unweighted ».</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The finite-population correction counts cells, so it does not apply to polygons. Turn {arg.finite_correction} off.</source>
      <translation>La correction pour population finie compte des cellules, elle ne s’applique donc pas aux polygones. Désactivez {arg.finite_correction}.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>Card's variance is for points. For plots or polygons, choose “olofsson”.</source>
      <translation>La variance de Card s’applique aux points. Pour des placettes ou des polygones, choisissez « olofsson ».</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The finite-population correction needs each stratum's size as a count. Use a raster map or sizes in cells, or turn the correction off.</source>
      <translation>La correction pour population finie nécessite la taille de chaque strate en nombre d’unités. Utilisez une carte raster ou des tailles en cellules, ou désactivez la correction.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>A stratum has more sample units than cells, so the finite-population correction cannot apply. Check the sizes, or turn the correction off.</source>
      <translation>Une strate a plus d’unités d’échantillonnage que de cellules, la correction pour population finie ne peut donc pas s’appliquer. Vérifiez les tailles, ou désactivez la correction.</translation>
    </message>
    <message>
      <location filename="../core/design/weights.py" />
      <source>{arg.weights} already says how many hectares each unit represents. Clear it, or clear {arg.areas} and {arg.unit_areas}.</source>
      <translation>{arg.weights} indique déjà combien d’hectares chaque unité représente. Videz ce paramètre, ou videz {arg.areas} et {arg.unit_areas}.</translation>
    </message>
    <message>
      <location filename="../core/design/weights.py" />
      <source>{arg.unit_areas} needs the number of units in each stratum, not its hectares. Give {arg.stratum_counts} as counts, or give each unit's hectares as {arg.weights}.</source>
      <translation>{arg.unit_areas} nécessite le nombre d’unités de chaque strate, et non ses hectares. Donnez {arg.stratum_counts} en effectifs, ou les hectares de chaque unité dans {arg.weights}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/weights.py" />
      <source>{name} must be above 0 hectares, but is {value:g} in {count:,} rows.</source>
      <translation>
        <numerusform>{name} doit dépasser 0 hectare, mais vaut {value:g} dans {count:,} ligne.</numerusform>
        <numerusform>{name} doit dépasser 0 hectare, mais vaut {value:g} dans {count:,} lignes.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/weights.py" />
      <source>{name} differs within a plot. Give each of its rows the plot's value.</source>
      <translation>{name} varie au sein d’une placette. Donnez à chacune de ses lignes la valeur de la placette.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>{arg.periods} has {count} values, but there are {field_count} reference fields.</source>
      <translation>{arg.periods} a {count} valeurs, mais il y a {field_count} champs de référence.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>The period “{period}” has no length. A span lasts from its first year to its second, so write one year as 2020-2021.</source>
      <translation>La période « {period} » a une durée nulle. Une période va de sa première année à la seconde : écrivez donc une année sous la forme 2020-2021.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>{arg.factors} has no value for: {labels}. Add a row for each, with 0 for one that adds nothing.</source>
      <translation>{arg.factors} n’a pas de valeur pour : {labels}. Ajoutez une ligne pour chaque cas, avec 0 s’il n’apporte rien.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>{arg.factors} are per hectare, but the areas are unknown. Set {arg.total_area}.</source>
      <translation>Les valeurs de {arg.factors} sont par hectare, mais les superficies sont inconnues. Renseignez {arg.total_area}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>The fields are labelled at different units. Each change uses the units that have both fields, so it may differ from the difference of the two areas.</source>
      <translation>Les champs ne sont pas étiquetés sur les mêmes unités. Chaque changement utilise les unités qui ont les deux champs, il peut donc s’écarter de la différence des deux superficies.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>Areas need the sample's design. Give {arg.strata} with {arg.stratum_areas}, the map that was sampled, or {arg.weights}. For a simple random sample, set {arg.design} to “simple” and give {arg.total_area}.</source>
      <translation>Les superficies nécessitent le plan de l’échantillon. Donnez {arg.strata} avec {arg.stratum_areas}, la carte échantillonnée, ou {arg.weights}. Pour un échantillon aléatoire simple, réglez {arg.design} sur « simple » et donnez {arg.total_area}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>The regression estimator needs equal weights within whole strata. Clear {arg.auxiliary}, or the weights and the study area.</source>
      <translation>L’estimateur par la régression nécessite des poids égaux dans des strates entières. Videz {arg.auxiliary}, ou les poids et la zone d’étude.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/estimation/area.py" />
      <source>The auxiliary variable has no value at {count:,} labelled rows. Fill it in.</source>
      <translation>
        <numerusform>La variable auxiliaire n’a pas de valeur dans {count:,} ligne étiquetée. Complétez-la.</numerusform>
        <numerusform>La variable auxiliaire n’a pas de valeur dans {count:,} lignes étiquetées. Complétez-la.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>The regression estimator needs the mean of the auxiliary variable in each stratum. Give {arg.auxiliary_means}, or the auxiliary raster with the layer of the strata.</source>
      <translation>L’estimateur par la régression nécessite la moyenne de la variable auxiliaire dans chaque strate. Donnez {arg.auxiliary_means}, ou le raster auxiliaire avec la couche des strates.</translation>
    </message>
    <message>
      <location filename="../core/estimation/assessment.py" />
      <source>The map's values are fractions, so it has no classes to weight by. Give {arg.strata} with {arg.stratum_areas}, or set {arg.design} to “simple” and give {arg.total_area}.</source>
      <translation>Les valeurs de la carte sont des fractions, elle n’a donc pas de classes pour la pondération. Donnez {arg.strata} avec {arg.stratum_areas}, ou réglez {arg.design} sur « simple » et donnez {arg.total_area}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/assessment.py" />
      <source>{arg.confidence} must be a proportion, such as 0.95; got {value}.</source>
      <translation>{arg.confidence} doit être une proportion, par exemple 0.95 ; valeur reçue : {value}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/assessment.py" />
      <source>{arg.bootstrap} must be from 0 to {limit:,} replicates; got {value}.</source>
      <translation>{arg.bootstrap} doit valoir de 0 à {limit:,} réplications ; valeur reçue : {value}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/assessment.py" />
      <source>{arg.seed} must be an integer of 0 or more; got {value}.</source>
      <translation>{arg.seed} doit être un entier positif ou nul ; valeur reçue : {value}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/census.py" />
      <source>Wherever the map and the reference meet, one of them is ignored or dropped. Check the values to ignore and the recodes.</source>
      <translation>Partout où la carte et la référence se superposent, l’une des deux est ignorée ou écartée. Vérifiez les valeurs à ignorer et les recodages.</translation>
    </message>
    <message>
      <location filename="../core/estimation/census.py" />
      <source>The reference gives a class to {share:.3g}% of the map. The results describe only that part.</source>
      <translation>La référence attribue une classe à {share:.3g} % de la carte. Les résultats ne décrivent que cette partie.</translation>
    </message>
    <message>
      <location filename="../core/estimation/census.py" />
      <source>These classes occur only in the map: {classes}.</source>
      <translation>Ces classes ne figurent que sur la carte : {classes}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/census.py" />
      <source>These classes occur only in the reference: {classes}. If one is another spelling of a map class, match the two with a recode table. If it means no data, ignore it.</source>
      <translation>Ces classes ne figurent que dans la référence : {classes}. Si l’une est une autre graphie d’une classe de la carte, associez-les avec une table de recodage. Si elle signifie l’absence de données, ignorez-la.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>{arg.class_breaks} must be up to {limit} increasing numbers, such as 50, 100, 200; got {values}.</source>
      <translation>{arg.class_breaks} doit contenir au plus {limit} nombres croissants, comme 50, 100, 200 ; valeurs reçues : {values}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>{name} has the value {value:.9g}, which lies apart from its other values. If it means “no data”, add it to {arg.ignore}.</source>
      <translation>{name} contient la valeur {value:.9g}, très éloignée de ses autres valeurs. Si elle signifie « sans données », ajoutez-la à {arg.ignore}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>Rows on the map whose reference value is in {arg.ignore} were left out: {count:,}. If those values are real measurements, the estimates are biased.</source>
      <translation>Lignes situées sur la carte et exclues car leur valeur de référence figure dans {arg.ignore} : {count:,}. Si ces valeurs sont de vraies mesures, les estimations sont biaisées.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>Every reference value is 0 or 1. For presence and absence, use “Assess a presence model” (assesspresence).</source>
      <translation>Toutes les valeurs de référence valent 0 ou 1. Pour la présence et l’absence, utilisez « Évaluer un modèle de présence » (assesspresence).</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>The values are only a few integers ({values}). If they are class codes, these statistics mean nothing: use “Assess a map” (assess).</source>
      <translation>Les valeurs se limitent à quelques entiers ({values}). Si ce sont des codes de classe, ces statistiques n’ont aucun sens : utilisez « Évaluer une carte » (assess).</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>The mapped values average {mapped:.4g} and the reference values {reference:.4g}. Check that both have the same unit and scale.</source>
      <translation>La moyenne des valeurs cartographiées est de {mapped:.4g}, et celle des valeurs de référence de {reference:.4g}. Vérifiez qu’elles ont la même unité et la même échelle.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>Under this design, the map's values at the sample units average {estimate:.4g}, but the whole map averages {mean:.4g}. Check the strata and their sizes: the estimates may be biased.</source>
      <translation>Avec ce plan, la moyenne de la carte aux unités d’échantillonnage est de {estimate:.4g}, mais celle de la carte entière est de {mean:.4g}. Vérifiez les strates et leurs tailles : les estimations peuvent être biaisées.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>These statistics describe the sample only. They hold for the map only if every location had the same inclusion probability. If so, set {arg.design} to “simple”.</source>
      <translation>Ces statistiques ne décrivent que l’échantillon. Elles ne valent pour la carte que si chaque lieu avait la même probabilité d’inclusion. Dans ce cas, réglez {arg.design} sur « simple ».</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>These strata have a single sample unit, so no standard error or interval can be estimated: {strata}. Merge them with similar strata.</source>
      <translation>Ces strates n’ont qu’une unité d’échantillonnage, aucune erreur type ni aucun intervalle ne peuvent donc être estimés : {strata}. Fusionnez-les avec des strates semblables.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>With fewer than {minimum} sample units (here {count}), the intervals may be too narrow, most of all that of the RMSE.</source>
      <translation>Avec moins de {minimum} unités d’échantillonnage (ici {count}), les intervalles peuvent être trop étroits, surtout celui de la RMSE.</translation>
    </message>
    <message>
      <location filename="../core/estimation/domains.py" />
      <source>The sample does not represent the whole area of these regions: {regions}. The areas of the regions were therefore estimated from the sample. Give the map that was sampled, so that only its area is counted.</source>
      <translation>L’échantillon ne représente pas toute la superficie de ces régions : {regions}. Les superficies des régions ont donc été estimées à partir de l’échantillon. Donnez la carte échantillonnée, afin que seule sa superficie soit comptée.</translation>
    </message>
    <message>
      <location filename="../core/estimation/domains.py" />
      <source>Each region's estimate is scaled to its known area, and the estimate for the whole is the sum of the regions'.</source>
      <translation>L’estimation de chaque région est calée sur sa superficie connue, et celle de l’ensemble est la somme de celles des régions.</translation>
    </message>
    <message>
      <location filename="../core/estimation/domains.py" />
      <source>These regions have no usable sample unit, and so no estimate: {regions}.</source>
      <translation>Ces régions n’ont aucune unité d’échantillonnage utilisable, et donc aucune estimation : {regions}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/domains.py" />
      <source>The whole leaves out their {hectares:,.1f} ha.</source>
      <translation>L’ensemble exclut leurs {hectares:,.1f} ha.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/estimation/fractions.py" />
      <source>“{field}” has {count:,} values outside 0 to {scale}, such as {value:g}. Set {arg.value_type} to “fraction” for 0 to 1 or “percent” for 0 to 100, and leave a missing value blank.</source>
      <translation>
        <numerusform>« {field} » a {count:,} valeur hors de la plage de 0 à {scale} : {value:g}. Réglez {arg.value_type} sur « fraction » pour 0 à 1 ou sur « percent » pour 0 à 100, et laissez vides les valeurs manquantes.</numerusform>
        <numerusform>« {field} » a {count:,} valeurs hors de la plage de 0 à {scale}, comme {value:g}. Réglez {arg.value_type} sur « fraction » pour 0 à 1 ou sur « percent » pour 0 à 100, et laissez vides les valeurs manquantes.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/estimation/fractions.py" />
      <source>No value of “{field}” is above 1, so it seems to hold fractions, not per cents. Set {arg.value_type} to “fraction”. If the values really are per cents, all of 1% or less, also divide them by 100, so that 0.5% becomes 0.005.</source>
      <translation>Aucune valeur de « {field} » ne dépasse 1 : ce champ semble donc contenir des fractions, et non des pourcentages. Réglez {arg.value_type} sur « fraction ». S’il s’agit bien de pourcentages, tous de 1 % ou moins, divisez-les aussi par 100, de sorte que 0.5 % devienne 0.005.</translation>
    </message>
    <message>
      <location filename="../core/estimation/groups.py" />
      <source>Give either {arg.groups} or {arg.regions}, not both.</source>
      <translation>Donnez {arg.groups} ou {arg.regions}, mais pas les deux.</translation>
    </message>
    <message>
      <location filename="../core/estimation/groups.py" />
      <source>Each group is assessed as a sample of its own. The overall estimates count each sample unit once, with its label from the first group that has one (in this order: {groups}).</source>
      <translation>Chaque groupe est évalué comme un échantillon à part. Les estimations globales comptent chaque unité d’échantillonnage une fois, avec l’étiquette du premier groupe qui en a une (dans cet ordre : {groups}).</translation>
    </message>
    <message>
      <location filename="../core/estimation/groups.py" />
      <source>These groups have no usable sample unit: {groups}.</source>
      <translation>Ces groupes n’ont aucune unité d’échantillonnage utilisable : {groups}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Give only one of {arg.background}, {arg.background_value} and {arg.background_count}.</source>
      <translation>Ne donnez qu’un seul paramètre parmi {arg.background}, {arg.background_value} et {arg.background_count}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>{parameter} must cover each of the {expected_count} models; got {count}.</source>
      <translation>{parameter} doit couvrir chacun des {expected_count} modèles ; nombre reçu : {count}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>{arg.background_value} is “{value}”, which no row has. The reference has: {labels}.</source>
      <translation>{arg.background_value} vaut « {value} », valeur absente de toutes les lignes. La référence contient : {labels}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>With no {arg.reference}, every point of the sample counts as a presence.</source>
      <translation>Sans {arg.reference}, chaque point de l’échantillon compte comme une présence.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Absences are left out, since the background replaces them: {count:,}.</source>
      <translation>Absences exclues, car l’arrière-plan les remplace : {count:,}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>No sample unit can be used ({reasons}).</source>
      <translation>Aucune unité d’échantillonnage n’est utilisable ({reasons}).</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>there are none</source>
      <translation>il n’y en a pas</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>No background point can be used ({reasons}). Check that they lie on the map, and within the study area.</source>
      <translation>Aucun point d’arrière-plan n’est utilisable ({reasons}). Vérifiez qu’ils se trouvent sur la carte et dans la zone d’étude.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Points that overlap the training data are left out: {count:,}.</source>
      <translation>Points exclus car ils recoupent les données d’entraînement : {count:,}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Sample points left out: {count:,} of {total:,} ({reasons}).</source>
      <translation>Points d’échantillonnage exclus : {count:,} sur {total:,} ({reasons}).</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Background points left out: {count:,} of {total:,} ({reasons}).</source>
      <translation>Points d’arrière-plan exclus : {count:,} sur {total:,} ({reasons}).</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Background points are not absences, so there is no area, kappa or predictive power. AUC and TSS stay below 1 even for a perfect model, and rise with a wider background: compare them only on the same background.</source>
      <translation>Les points d’arrière-plan ne sont pas des absences, il n’y a donc ni superficie, ni kappa, ni valeur prédictive. L’AUC et le TSS restent inférieurs à 1 même pour un modèle parfait, et augmentent avec un arrière-plan plus étendu : ne les comparez que sur le même arrière-plan.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>Absent</source>
      <translation>Absence</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>Present</source>
      <translation>Présence</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>A threshold needs scores, but this model has classes. Leave it empty.</source>
      <translation>Un seuil nécessite des scores, mais ce modèle a des classes. Laissez-le vide.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>Set {arg.map_present} to the map's classes that mean presence: {labels}.</source>
      <translation>Indiquez dans {arg.map_present} les classes de la carte qui signifient la présence : {labels}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>The reference has more than two values: {labels}. Set {arg.present} to those that mean presence, and add any that mean “not surveyed” to {arg.ignore}. For measurements, use “Assess a continuous map” (assesscontinuous).</source>
      <translation>La référence a plus de deux valeurs : {labels}. Indiquez dans {arg.present} celles qui signifient la présence, et ajoutez à {arg.ignore} celles qui signifient « non prospecté ». Pour des mesures, utilisez « Évaluer une carte continue » (assesscontinuous).</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>No sample unit has the reference “{present}”. The reference has: {labels}. Set {arg.present} to those that mean presence.</source>
      <translation>Aucune unité d’échantillonnage n’a pour référence « {present} ». La référence contient : {labels}. Indiquez dans {arg.present} les valeurs qui signifient la présence.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>In the reference, presence is: {present}. Absence is: {absent}.</source>
      <translation>Dans la référence, la présence est : {present}. L’absence est : {absent}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>n/a</source>
      <translation>n.d.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>On the map, presence is: {present}.</source>
      <translation>Sur la carte, la présence est : {present}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>Sizes in a table hold for one threshold only. Give that threshold.</source>
      <translation>Les tailles d’une table ne valent que pour un seuil. Donnez ce seuil.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>Every usable sample unit is a presence, and scores need other points to be compared with. Add absences, give {arg.background} points, or set {arg.background_count} (10000 is usual) to draw them from the map.</source>
      <translation>Toutes les unités d’échantillonnage utilisables sont des présences, et il faut d’autres points pour comparer les scores. Ajoutez des absences, donnez des points dans {arg.background}, ou renseignez {arg.background_count} (10000 en général) pour les tirer sur la carte.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>No usable sample unit is a presence, so the scores cannot be evaluated. Check {arg.reference} and {arg.present}.</source>
      <translation>Aucune unité d’échantillonnage utilisable n’est une présence, les scores ne peuvent donc pas être évalués. Vérifiez {arg.reference} et {arg.present}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>The sample units are all presences or all absences. TSS, kappa and AUC need both kinds. To assess presences alone, give {arg.background} or {arg.background_count}.</source>
      <translation>Les unités d’échantillonnage sont toutes des présences ou toutes des absences. Le TSS, le kappa et l’AUC nécessitent les deux. Pour évaluer avec les seules présences, donnez {arg.background} ou {arg.background_count}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>The model predicts the same at every sample unit, so it separates none.</source>
      <translation>Le modèle fait la même prédiction pour toutes les unités d’échantillonnage, il n’en distingue donc aucune.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>These values describe the sample only. They hold for the map only if every location had the same inclusion probability.</source>
      <translation>Ces valeurs ne décrivent que l’échantillon. Elles ne valent pour la carte que si chaque lieu avait la même probabilité d’inclusion.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Give the map, or the sizes of its classes, for areas and weights.</source>
      <translation>Donnez la carte, ou les tailles de ses classes, pour obtenir les superficies et les poids.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>The estimates cover {share:.2%} of the area, because these strata have no usable sample unit: {strata}. Sample them, merge them with another class, or exclude them.</source>
      <translation>Les estimations couvrent {share:.2%} de la superficie, car ces strates n’ont aucune unité d’échantillonnage utilisable : {strata}. Échantillonnez-les, fusionnez-les avec une autre classe ou excluez-les.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>These strata have a single unit, so the standard errors that depend on them are undefined: {strata}. The intervals for accuracy and area still hold.</source>
      <translation>Ces strates n’ont qu’une unité, les erreurs types qui en dépendent sont donc indéfinies : {strata}. Les intervalles de précision et de superficie restent valables.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/estimation/result_notices.py" />
      <source>{count:,} rows of the sample overlap the training data and were left out, because a map is too often right where it was trained. The others stand for their strata.</source>
      <translation>
        <numerusform>{count:,} ligne de l’échantillon recoupe les données d’entraînement et a été exclue, car une carte est trop souvent juste là où elle a été entraînée. Les autres représentent sa strate.</numerusform>
        <numerusform>{count:,} lignes de l’échantillon recoupent les données d’entraînement et ont été exclues, car une carte est trop souvent juste là où elle a été entraînée. Les autres représentent leurs strates.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Left out of the sample: {count} of {input} ({reasons}).</source>
      <translation>Exclusions de l’échantillon : {count} sur {input} ({reasons}).</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>No sample unit has these mapped classes as its reference: {classes}.</source>
      <translation>Aucune unité d’échantillonnage n’a pour référence ces classes de la carte : {classes}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>These reference classes are not mapped at any sample unit: {classes}. If one is another spelling of a map class, match the two with a recode table.</source>
      <translation>Ces classes de référence ne sont cartographiées sur aucune unité d’échantillonnage : {classes}. Si l’une est une autre graphie d’une classe de la carte, associez-les avec une table de recodage.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>These classes occur in no sample unit: {classes}.</source>
      <translation>Ces classes ne figurent dans aucune unité d’échantillonnage : {classes}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>These classes have fewer than 20 sample units in the map or in the reference, so their estimates are imprecise: {classes}.</source>
      <translation>Ces classes ont moins de 20 unités d’échantillonnage sur la carte ou dans la référence, leurs estimations sont donc imprécises : {classes}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>The sample shows no omission, or no commission, of these classes: {classes}. Their standard errors are too small, because an error not seen is not an error ruled out. Rely on the intervals, which allow for that.</source>
      <translation>L’échantillon ne montre aucune omission, ou aucune commission, pour ces classes : {classes}. Leurs erreurs types sont trop faibles, car une erreur non observée reste possible. Fiez-vous aux intervalles, qui en tiennent compte.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Both classes come from fields, so each polygon counts once, whatever its area. To count the area within them, choose the map and clear the map class field.</source>
      <translation>Les deux classes proviennent de champs, chaque polygone compte donc une fois, quelle que soit sa superficie. Pour compter la superficie qu’ils contiennent, choisissez la carte et videz le champ de classe de la carte.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Polygons selected by hand are not a probability sample, and usually overstate accuracy.</source>
      <translation>Des polygones choisis à la main ne forment pas un échantillon probabiliste, et surestiment en général la précision.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>The estimates hold only if these were drawn at random. If not, choose the design “unweighted” and report no areas.</source>
      <translation>Les estimations ne valent que s’ils ont été tirés au hasard. Sinon, choisissez le plan « unweighted » et ne publiez aucune superficie.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Each polygon is one unit, however large, and there are only {count}. With fewer than about {fewest}, the estimates and any intervals are imprecise.</source>
      <translation>Chaque polygone est une seule unité, quelle que soit sa taille, et il n’y en a que {count}. En dessous de {fewest} environ, les estimations et les éventuels intervalles sont imprécis.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Within the polygons used, {share:.3g}% of the area was left out, as it has no data or an ignored class.</source>
      <translation>Dans les polygones utilisés, {share:.3g} % de la superficie a été exclue, car elle est sans données ou d’une classe ignorée.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>{arg.folds} must have from 2 to {limit} different values; got {count}.</source>
      <translation>{arg.folds} doit avoir de 2 à {limit} valeurs différentes ; nombre reçu : {count}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>The scores run from {lowest:.10g} to {highest:.10g}. If an extreme value means no data, add it to {arg.ignore}.</source>
      <translation>Les scores vont de {lowest:.10g} à {highest:.10g}. Si une valeur extrême signifie « sans données », ajoutez-la à {arg.ignore}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>Every point has the same score, {lowest:g}, so the model cannot rank them: AUC is 0.5 and TSS is 0. Check the band or field, and the nodata value.</source>
      <translation>Tous les points ont le même score, {lowest:g}, le modèle ne peut donc pas les ordonner : l’AUC vaut 0.5 et le TSS 0. Vérifiez la bande ou le champ, et la valeur nodata.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>Every point lies on one side of the threshold, {threshold}: the scores run from {lowest:g} to {highest:g}.</source>
      <translation>Tous les points sont du même côté du seuil, {threshold} : les scores vont de {lowest:g} à {highest:g}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>The threshold is {threshold:g}, but the scores reach {highest:g}. It is not rescaled: for scores from 0 to 1000, such as biomod2's, multiply it by 1000.</source>
      <translation>Le seuil est de {threshold:g}, mais les scores atteignent {highest:g}. Il n’est pas remis à l’échelle : pour des scores de 0 à 1000, comme ceux de biomod2, multipliez-le par 1000.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>Presences tend to score lower than the other points. Check that high means present.</source>
      <translation>Les présences ont en général un score plus bas que les autres points. Vérifiez qu’un score élevé signifie la présence.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>AUC has no usable interval: the scores separate the points perfectly, or a class has only one sample unit.</source>
      <translation>L’AUC n’a pas d’intervalle utilisable : les scores séparent parfaitement les points, ou une classe n’a qu’une unité d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>The scores run from {lowest:g} to {highest:g}, so their calibration is not assessed. If they are probabilities, set {arg.score_maximum} to the score that means certainty.</source>
      <translation>Les scores vont de {lowest:g} à {highest:g}, leur calibration n’est donc pas évaluée. Si ce sont des probabilités, indiquez dans {arg.score_maximum} le score qui signifie la certitude.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>The threshold was chosen on these same points, so the statistics at that threshold are optimistic. AUC and the Boyce index are not affected.</source>
      <translation>Le seuil a été choisi sur ces mêmes points, les statistiques à ce seuil sont donc optimistes. L’AUC et l’indice de Boyce ne sont pas concernés.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>The ROC curve, AUC, precision, calibration and the choice of threshold count every point equally, although the sample is stratified. They describe the sample, not the map.</source>
      <translation>La courbe ROC, l’AUC, la précision, la calibration et le choix du seuil donnent le même poids à chaque point, bien que l’échantillon soit stratifié. Ils décrivent l’échantillon, et non la carte.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>These folds have no usable presence, or no usable absence or background point: {folds}. They have no AUC or TSS, and each mean is over the folds that have a value.</source>
      <translation>Ces plis n’ont aucune présence utilisable, ou aucune absence ni aucun point d’arrière-plan utilisable : {folds}. Ils n’ont ni AUC ni TSS, et chaque moyenne porte sur les plis qui ont une valeur.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>Points with no fold count only in the pooled statistics: {count:,}.</source>
      <translation>Points sans pli, qui ne comptent que dans les statistiques globales : {count:,}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>{arg.score_maximum} is {value:g}, but the scores run from {lowest:g} to {highest:g}. Probabilities must lie from 0 to that maximum, which must exceed 0.</source>
      <translation>{arg.score_maximum} vaut {value:g}, mais les scores vont de {lowest:g} à {highest:g}. Les probabilités doivent être comprises entre 0 et ce maximum, qui doit dépasser 0.</translation>
    </message>
    <message>
      <location filename="../core/planning/allocation.py" />
      <source>{arg.total} is {total}, but the minimum in each of the {stratum_count} strata requires {min_total}. Raise {arg.total} or lower {arg.minimum}.</source>
      <translation>{arg.total} vaut {total}, mais le minimum dans chacune des {stratum_count} strates exige {min_total}. Augmentez {arg.total} ou réduisez {arg.minimum}.</translation>
    </message>
    <message>
      <location filename="../core/planning/allocation.py" />
      <source>{arg.total} is {total}, but at most {max_total} can be drawn. Lower it.</source>
      <translation>{arg.total} vaut {total}, mais on peut en tirer {max_total} au plus. Réduisez cette valeur.</translation>
    </message>
    <message>
      <location filename="../core/planning/allocation.py" />
      <source>These strata get fewer than 2 sample units: {strata}. A stratum with one unit has no standard error, and one with none cannot be assessed. Use the “minimum” allocation.</source>
      <translation>Ces strates reçoivent moins de 2 unités d’échantillonnage : {strata}. Une strate d’une seule unité n’a pas d’erreur type, et une strate sans unité ne peut pas être évaluée. Utilisez l’allocation « minimum ».</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{arg.design} cannot be “{design}” for a sample of points.</source>
      <translation>{arg.design} ne peut pas valoir « {design} » pour un échantillon de points.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>Set the number of points: {arg.total}, {arg.counts} or {arg.density}.</source>
      <translation>Indiquez le nombre de points : {arg.total}, {arg.counts} ou {arg.density}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{parameter} requires the design “stratified”, but {arg.design} is “{design}”.</source>
      <translation>{parameter} nécessite le plan « stratified », mais {arg.design} vaut « {design} ».</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>A sample that is added to keeps its strata. Give the sample to “Plan the sample size”, and its table of counts here.</source>
      <translation>Un échantillon que l’on complète garde ses strates. Donnez l’échantillon à « Planifier la taille de l’échantillon », puis sa table des effectifs ici.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{arg.samples} was drawn by region. Give the same {arg.regions} and {arg.region_field} to add to it.</source>
      <translation>{arg.samples} a été tiré par région. Pour le compléter, donnez les mêmes {arg.regions} et {arg.region_field}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{arg.spacing_along_lines} requires {arg.lines}.</source>
      <translation>{arg.spacing_along_lines} nécessite {arg.lines}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>Substrata need a map.</source>
      <translation>Les sous-strates nécessitent une carte.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{arg.per_patch} requires {arg.map}.</source>
      <translation>{arg.per_patch} nécessite {arg.map}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>A raster has no features. Give polygons as {arg.regions} instead.</source>
      <translation>Un raster n’a pas d’entités. Donnez plutôt des polygones dans {arg.regions}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>“{layer}” has no CRS, so {parameter} means nothing on it. Set its CRS.</source>
      <translation>« {layer} » n’a pas de SCR, {parameter} n’y a donc aucun sens. Définissez son SCR.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{parameter} gives {count:,.0f} points; it must give from 1 to {limit:,}.</source>
      <translation>{parameter} donne {count:,.0f} points ; il en faut de 1 à {limit:,}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>No point could be placed. Ask for more points, or for a smaller spacing.</source>
      <translation>Aucun point n’a pu être placé. Demandez plus de points, ou un espacement plus faible.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>No point could fall within {spacing:g} m of {arg.existing}. The estimates assume that those locations are like the rest of their stratum.</source>
      <translation>Aucun point ne pouvait tomber à moins de {spacing:g} m de {arg.existing}. Les estimations supposent que ces lieux ressemblent au reste de leur strate.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{arg.share_field} must hold a number of 0 or more for each feature, and not only zeros; its values run from {low:g} to {high:g}, with {count:,} missing.</source>
      <translation>{arg.share_field} doit contenir un nombre supérieur ou égal à 0 pour chaque entité, et pas seulement des zéros ; ses valeurs vont de {low:g} à {high:g}, et il en manque {count:,}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>At most {max_count:,} sample units can be added, and {parameter} requires more.</source>
      <translation>On ne peut ajouter que {max_count:,} unités d’échantillonnage au plus, et {parameter} en exige davantage.</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>{arg.substrata} is “edges”, which requires a raster as {arg.map}.</source>
      <translation>{arg.substrata} vaut « edges », ce qui nécessite un raster pour {arg.map}.</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>{arg.substrata} sets the allocation, but {arg.allocation} is “{allocation}”. Set it to “minimum”.</source>
      <translation>{arg.substrata} détermine l’allocation, mais {arg.allocation} vaut « {allocation} ». Réglez-la sur « minimum ».</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>{parameter} requires a raster map, and {arg.target_class} or {arg.substrata}.</source>
      <translation>{parameter} nécessite une carte raster, et {arg.target_class} ou {arg.substrata}.</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>A probability is that of one class. Set {arg.target_class}, or set {arg.probability_kind} to “confidence”.</source>
      <translation>Une probabilité porte sur une seule classe. Renseignez {arg.target_class}, ou réglez {arg.probability_kind} sur « confidence ».</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>These strata were split by a probability raster. Give {arg.probability}.</source>
      <translation>Ces strates ont été subdivisées selon un raster de probabilité. Donnez {arg.probability}.</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>These strata were split by a second map. Give {arg.second_map}.</source>
      <translation>Ces strates ont été subdivisées selon une seconde carte. Donnez {arg.second_map}.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>There are {count} classes, and the limit is {limit}. Merge some.</source>
      <translation>Il y a {count} classes, et la limite est de {limit}. Fusionnez-en certaines.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>{arg.ignore} holds every class: {classes}. Ignore fewer.</source>
      <translation>{arg.ignore} contient toutes les classes : {classes}. Ignorez-en moins.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>The plan has {count:,} sample units to label. Margins are in per cent, so 5 means 5%; doubling the margin cuts the sample by up to three quarters.</source>
      <translation>Le plan compte {count:,} unités d’échantillonnage à étiqueter. Les marges sont en pourcentage, 5 signifie donc 5 % ; doubler la marge peut diviser l’échantillon par quatre.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>The method's sample size of {total} was raised to {min_total}: 2 per class.</source>
      <translation>La taille d’échantillon de la méthode, {total}, a été portée à {min_total}, soit 2 par classe.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>This margin requires more than {max_total:,} sample units. Choose a wider one.</source>
      <translation>Cette marge nécessite plus de {max_total:,} unités d’échantillonnage. Choisissez-en une plus large.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>The method's sample size exceeds the population, so all {count:,} are taken.</source>
      <translation>La taille d’échantillon de la méthode dépasse la population, les {count:,} unités sont donc toutes retenues.</translation>
    </message>
    <message>
      <location filename="../core/planning/record_selection.py" />
      <source>{parameter} needs the method “{method}”. Choose it, or clear this.</source>
      <translation>{parameter} nécessite la méthode « {method} ». Choisissez-la, ou videz ce paramètre.</translation>
    </message>
    <message>
      <location filename="../core/planning/record_selection.py" />
      <source>Choose the field that holds each row's size.</source>
      <translation>Choisissez le champ qui contient la taille de chaque ligne.</translation>
    </message>
    <message>
      <location filename="../core/planning/record_selection.py" />
      <source>{arg.step} is {step:,}, but no stratum has more than {count:,} rows.</source>
      <translation>{arg.step} vaut {step:,}, mais aucune strate n’a plus de {count:,} lignes.</translation>
    </message>
    <message>
      <location filename="../core/planning/regions.py" />
      <source>Region “{region}”: {reason}</source>
      <translation>Région « {region} » : {reason}</translation>
    </message>
    <message>
      <location filename="../core/planning/regions.py" />
      <source>The target class is not mapped in these regions, so they are planned for overall accuracy ({arg.margin}) instead: {regions}.</source>
      <translation>La classe cible n’est pas cartographiée dans ces régions, leur plan vise donc la précision globale ({arg.margin}) : {regions}.</translation>
    </message>
    <message>
      <location filename="../core/planning/regions.py" />
      <source>{share:.2%} of the map lies in no region, and is left out of the plan.</source>
      <translation>{share:.2%} de la carte n’est dans aucune région, et cette part est exclue du plan.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>The method “area” requires {arg.target_class}. Set it, or {arg.method}.</source>
      <translation>La méthode « area » nécessite {arg.target_class}. Renseignez ce paramètre, ou changez {arg.method}.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{arg.finite_correction} requires cell counts, and this input has none. Set {arg.population} instead.</source>
      <translation>{arg.finite_correction} nécessite des nombres de cellules, et cette entrée n’en a pas. Renseignez plutôt {arg.population}.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>The size comes from the method “{method}”, which does not use {parameters}. Choose another method, or for one class's area set {arg.target_class} and {arg.target_margin}.</source>
      <translation>La taille provient de la méthode « {method} », qui n’utilise pas {parameters}. Choisissez une autre méthode ou, pour la superficie d’une classe, renseignez {arg.target_class} et {arg.target_margin}.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{arg.target_hectares} requires the total area, which is not known. Set {arg.target_margin} instead.</source>
      <translation>{arg.target_hectares} nécessite la superficie totale, qui est inconnue. Renseignez plutôt {arg.target_margin}.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{parameter} is {percent:g}%, and must be above 1%: write 85, not 0.85.</source>
      <translation>{parameter} vaut {percent:g} %, et doit dépasser 1 % : écrivez 85, et non 0.85.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{first} and {second} cannot be used together. Clear one of them.</source>
      <translation>{first} et {second} ne peuvent pas être utilisés ensemble. Videz l’un des deux.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>“{item}” ({parameter}) cannot be read. Write each class and its per cent, above 0 and up to 100, like this: 2=70, Forest=92.5</source>
      <translation>« {item} » ({parameter}) est illisible. Écrivez chaque classe et son pourcentage, supérieur à 0 et au plus égal à 100, ainsi : 2=70, Forêt=92.5</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>“{text}” ({arg.class_shares}) cannot be read. Give each class once, with a share above 0, like 60, 30, 10 or Forest=70, Water=30.</source>
      <translation>Impossible de lire « {text} » ({arg.class_shares}). Donnez chaque classe une fois, avec une part supérieure à 0, comme 60, 30, 10 ou Forêt=70, Eau=30.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{arg.class_shares} sum to {total:g}, but must sum to 100, or to 1.</source>
      <translation>La somme de {arg.class_shares} vaut {total:g}, mais doit valoir 100 ou 1.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{arg.class_count} is {count}, but {arg.class_shares} has {share_count}. Clear one.</source>
      <translation>{arg.class_count} vaut {count}, mais {arg.class_shares} en a {share_count}. Videz l’un des deux.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>The classes are taken to be equal in size. Give {arg.class_shares} or a map for a plan that allows for rare classes.</source>
      <translation>Les classes sont supposées de même taille. Donnez {arg.class_shares} ou une carte pour que le plan tienne compte des classes rares.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>Only a sample of points can be added to. This sample has polygons.</source>
      <translation>Seul un échantillon de points peut être complété. Cet échantillon contient des polygones.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>The strata of {arg.samples} do not nest in a field “region”, so the margin is that of the whole map, not of each of {arg.regions}.</source>
      <translation>Les strates de {arg.samples} ne sont pas emboîtées dans un champ « region » : la marge est donc celle de la carte entière, et non celle de chaque région de {arg.regions}.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>An unbiased top-up needs two new labels in each stratum. Set {arg.total} to {minimum} or more.</source>
      <translation>Un complément sans biais nécessite deux nouvelles étiquettes dans chaque strate. Réglez {arg.total} sur {minimum} ou plus.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>No unit is labelled as the target class, so {arg.target_margin} is undefined. Set {arg.target_hectares} or {arg.total} instead.</source>
      <translation>Aucune unité n’a la classe cible pour étiquette, {arg.target_margin} est donc indéfini. Renseignez plutôt {arg.target_hectares} ou {arg.total}.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>No unit is labelled as the target class in these regions, so {arg.target_margin} is undefined and adds no units there: {regions}. {arg.target_hectares} applies to all.</source>
      <translation>Aucune unité n’a la classe cible pour étiquette dans ces régions, {arg.target_margin} y est donc indéfini et n’y ajoute aucune unité : {regions}. {arg.target_hectares} s’applique à toutes.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>In these regions the margin requires every cell: {regions}.</source>
      <translation>Dans ces régions, la marge exige toutes les cellules : {regions}.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>In strata that cover {share:.0%} of the map, all labels so far agree. They add nothing to the conventional margin, which one different label can widen greatly. {arg.margin_type} “interval” allows for that.</source>
      <translation>Dans des strates qui couvrent {share:.0%} de la carte, toutes les étiquettes concordent jusqu’ici. Elles n’ajoutent rien à la marge classique, qu’une seule étiquette différente peut beaucoup élargir. La valeur « interval » de {arg.margin_type} en tient compte.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>A whole stratum is missing from the sample. Give all its rows, unfiltered.</source>
      <translation>Il manque une strate entière dans l’échantillon. Donnez toutes ses lignes, sans filtre.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>Some sample units lie outside the study area. Clear it, to add to the whole sample.</source>
      <translation>Certaines unités d’échantillonnage sont hors de la zone d’étude. Retirez-la pour compléter l’échantillon entier.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>Some sample units lie in ignored classes. Keep those, to add to the whole sample.</source>
      <translation>Certaines unités d’échantillonnage sont dans des classes ignorées. Gardez ces classes pour compléter l’échantillon entier.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>The sample stores no design, so give the map that it was drawn from.</source>
      <translation>L’échantillon ne porte aucun plan : donnez la carte sur laquelle il a été tiré.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>These strata of the sample have no area: {strata}. Check the map.</source>
      <translation>Ces strates de l’échantillon n’ont pas de superficie : {strata}. Vérifiez la carte.</translation>
    </message>
    <message>
      <location filename="../core/progress.py" />
      <source>Cancelled. Nothing was written.</source>
      <translation>Annulé. Rien n’a été écrit.</translation>
    </message>
    <message>
      <location filename="../core/raster/lookup.py" />
      <source>The radius spans {cells} cells of the map, and the limit is {limit}. Give a smaller radius, in metres.</source>
      <translation>Le rayon couvre {cells} cellules de la carte, et la limite est de {limit}. Donnez un rayon plus petit, en mètres.</translation>
    </message>
    <message>
      <location filename="../core/raster/patches.py" />
      <source>{arg.per_patch} finds more than {limit:,} patches. Remove the small ones with “Sieve” first, or give a smaller {arg.study_area}.</source>
      <translation>{arg.per_patch} trouve plus de {limit:,} taches. Supprimez d’abord les petites avec « Tamiser » (gdal:sieve), ou réduisez {arg.study_area}.</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>Areas were estimated from the reference values of a probability sample ({fields}).</source>
      <translation>Les superficies ont été estimées à partir des valeurs de référence d’un échantillon probabiliste ({fields}).</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>These counts are those of “{field}”; each field used its own labelled rows.</source>
      <translation>Ces effectifs sont ceux de « {field} » ; chaque champ a utilisé ses propres lignes étiquetées.</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>Each area was estimated by regression on an auxiliary variable of known mean, within each stratum ({cite}), so the areas need not add up.</source>
      <translation>Chaque superficie a été estimée par régression sur une variable auxiliaire de moyenne connue, dans chaque strate ({cite}) ; leur somme peut donc différer du total.</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>Each area was the design-weighted total of the units' values ({cite}).</source>
      <translation>Chaque superficie était le total des valeurs des unités, pondéré selon le plan ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>The conventional margin is z × SE divided by the estimate.</source>
      <translation>La marge classique est z × ET divisé par l’estimation.</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>Change was estimated from paired differences on the same units.</source>
      <translation>Le changement a été estimé à partir de différences appariées sur les mêmes unités.</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>The variance of a total includes the covariance between the areas of classes, and treats the errors of the values per hectare as independent.</source>
      <translation>La variance d’un total inclut la covariance entre les superficies des classes, et traite les erreurs des valeurs par hectare comme indépendantes.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The conventional margin is z × SE as a per cent of the estimate, as reporting standards ask. The interval is safer: it also allows for what the sample may have missed, so it is wider and asymmetric for a rare class.</source>
      <translation>La marge classique est z × ET en pourcentage de l’estimation, comme le demandent les normes de notification. L’intervalle est plus sûr : il tient aussi compte de ce que l’échantillon a pu manquer, il est donc plus large et asymétrique pour une classe rare.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Change</source>
      <translation>Changement</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Per year</source>
      <translation>Par an</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Transitions</source>
      <translation>Transitions</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Totals</source>
      <translation>Totaux</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Area by class</source>
      <translation>Superficie par classe</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Regions</source>
      <translation>Régions</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Sample and strata</source>
      <translation>Échantillon et strates</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Confidence level</source>
      <translation>Niveau de confiance</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Area estimates</source>
      <translation>Estimations de superficie</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Share</source>
      <translation>Part</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Period</source>
      <translation>Période</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Field</source>
      <translation>Champ</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Estimated areas.</source>
      <translation>Superficies estimées.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Whole area</source>
      <translation>Zone entière</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>These estimates cover {area}, and come from {count} sample units.</source>
      <translation>Ces estimations couvrent {area}, et proviennent de {count} unités d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>These shares come from {count} sample units. The total area is not known.</source>
      <translation>Ces parts proviennent de {count} unités d’échantillonnage. La superficie totale est inconnue.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The estimates cover {share} of the whole area.</source>
      <translation>Les estimations couvrent {share} de la superficie totale.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Each change is the later area minus the earlier, on the units that have both labels. A small P (two-sided, for that row alone) says that it is more than sampling error. P comes from the SE, or from the interval where the two would disagree.</source>
      <translation>Chaque changement est la superficie finale moins la superficie initiale, sur les unités qui ont les deux étiquettes. Une faible valeur P (bilatérale, pour cette seule ligne) indique qu’il dépasse l’erreur d’échantillonnage. P découle de l’ET, ou de l’intervalle là où les deux divergeraient.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Change in area.</source>
      <translation>Changement de superficie.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Change in each region.</source>
      <translation>Changement dans chaque région.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Change in the area per year.</source>
      <translation>Changement de la superficie annuelle.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Mean change per year.</source>
      <translation>Changement moyen par an.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Area per year.</source>
      <translation>Superficie par an.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Rows are the earlier class and columns are the later one. Blue cells kept their class, and orange cells changed it.</source>
      <translation>Les lignes sont la classe initiale et les colonnes la classe finale. Les cases bleues ont gardé leur classe, et les cases orange en ont changé.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>From</source>
      <translation>De</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>To</source>
      <translation>Vers</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The largest transitions: {period}.</source>
      <translation>Les principales transitions : {period}.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>A total is the sum over classes of area times a value per hectare, in the unit of that value. Its SE has two sources, whose squares add up: the sampling error of the areas, with the covariance between classes, and the error of the values.</source>
      <translation>Un total est la somme, sur les classes, de la superficie multipliée par une valeur par hectare, dans l’unité de cette valeur. Son ET a deux sources, dont les carrés s’additionnent : l’erreur d’échantillonnage des superficies, avec la covariance entre classes, et l’erreur des valeurs.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Totals.</source>
      <translation>Totaux.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>SE from areas</source>
      <translation>ET due aux superficies</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>SE from values</source>
      <translation>ET due aux valeurs</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Class</source>
      <translation>Classe</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Value per hectare</source>
      <translation>Valeur par hectare</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>SE</source>
      <translation>ET</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The values per hectare, as supplied.</source>
      <translation>Les valeurs par hectare, telles que fournies.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Area of each class by period, with {level} confidence intervals.</source>
      <translation>Superficie de chaque classe par période, avec les intervalles de confiance à {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Each panel has its own scale.</source>
      <translation>Chaque panneau a sa propre échelle.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Estimated area of each class, with {level} confidence intervals.</source>
      <translation>Superficie estimée de chaque classe, avec les intervalles de confiance à {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The scale is logarithmic, so that rare classes can be read.</source>
      <translation>L’échelle est logarithmique, afin que les classes rares soient lisibles.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Region</source>
      <translation>Région</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The regions and their sizes.</source>
      <translation>Les régions et leurs tailles.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Each class in each region, with its conventional margin.</source>
      <translation>Chaque classe dans chaque région, avec sa marge classique.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Used</source>
      <translation>Utilisés</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Left out: {reason}</source>
      <translation>Exclus : {reason}</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>All</source>
      <translation>Ensemble</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Rows of the sample, used and left out.</source>
      <translation>Lignes de l’échantillon, utilisées et exclues.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Assumptions</source>
      <translation>Hypothèses</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>The reference is independent of the map</source>
      <translation>La référence est indépendante de la carte</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Accuracy and kappa are too high if the interpreters saw the map's class, or if the map was trained on these sample units.</source>
      <translation>La précision et le kappa sont trop élevés si les interprètes ont vu la classe de la carte, ou si la carte a été entraînée sur ces unités d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>The sample units are independent of each other</source>
      <translation>Les unités d’échantillonnage sont indépendantes entre elles</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Intervals are too narrow and P values too small if neighbouring cells, picked together, count as separate units.</source>
      <translation>Les intervalles sont trop étroits et les valeurs P trop faibles si des cellules voisines, choisies ensemble, comptent comme des unités distinctes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Each plot counts as one unit.</source>
      <translation>Chaque placette compte pour une unité.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Each polygon counts as one unit.</source>
      <translation>Chaque polygone compte pour une unité.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Each row counts as one unit. Selection at random ensures independence.</source>
      <translation>Chaque ligne compte pour une unité. La sélection au hasard garantit l’indépendance.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Each location belongs to exactly one class</source>
      <translation>Chaque lieu appartient à une seule classe</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Accuracy and kappa are too low if mixed cells or vague class definitions allow two correct answers.</source>
      <translation>La précision et le kappa sont trop faibles si des cellules mixtes ou des définitions de classes floues admettent deux réponses correctes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>The data cannot show this. Compare several interpreters to measure it.</source>
      <translation>Les données ne permettent pas de le savoir. Comparez plusieurs interprètes pour le mesurer.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Assumption</source>
      <translation>Hypothèse</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>If it fails</source>
      <translation>Si elle est fausse</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>In this assessment</source>
      <translation>Dans cette évaluation</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>The three independence assumptions.</source>
      <translation>Les trois hypothèses d’indépendance.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Not checked. Give the training data to find any overlap with the sample.</source>
      <translation>Non vérifié. Donnez les données d’entraînement pour détecter tout recoupement avec l’échantillon.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/assessment/assumptions.py" />
      <source>{count} rows overlap the training data, and were left out.</source>
      <translation>
        <numerusform>{count} ligne recoupe les données d’entraînement, et a été exclue.</numerusform>
        <numerusform>{count} lignes recoupent les données d’entraînement, et ont été exclues.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>No sample unit overlaps the training data.</source>
      <translation>Aucune unité d’échantillonnage ne recoupe les données d’entraînement.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>The rule of thumb is 50 sample units for each map class, or 75 to 100 with over 12 classes (Congalton and Green 1999).</source>
      <translation>La règle empirique est de 50 unités d’échantillonnage par classe de la carte, ou de 75 à 100 au-delà de 12 classes (Congalton and Green 1999).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Every map class has at least {minimum}.</source>
      <translation>Chaque classe de la carte en a au moins {minimum}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>These have fewer than {minimum}: {classes}. Their intervals show whether that is enough.</source>
      <translation>Celles-ci en ont moins de {minimum} : {classes}. Leurs intervalles indiquent si cela suffit.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>What to improve</source>
      <translation>Points à améliorer</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The map and the reference agree wherever they were compared.</source>
      <translation>La carte et la référence concordent partout où elles ont été comparées.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The map is wrong on {total} of the area: {quantity} is quantity disagreement (class totals), and {allocation} is allocation disagreement (class locations).</source>
      <translation>La carte est fausse sur {total} de la superficie : {quantity} de désaccord de quantité (totaux des classes), et {allocation} de désaccord d’allocation (localisation des classes).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The map is wrong on {total} of the sampled area: {quantity} is quantity disagreement (class totals), and {allocation} is allocation disagreement (class locations).</source>
      <translation>La carte est fausse sur {total} de la superficie échantillonnée : {quantity} de désaccord de quantité (totaux des classes), et {allocation} de désaccord d’allocation (localisation des classes).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The map is wrong at {total} of the sample units: {quantity} is quantity disagreement (class totals), and {allocation} is allocation disagreement (class locations).</source>
      <translation>La carte est fausse pour {total} des unités d’échantillonnage : {quantity} de désaccord de quantité (totaux des classes), et {allocation} de désaccord d’allocation (localisation des classes).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Start with the quantities. The map has too much {over} and too little {under}, which a different threshold or better balanced training data may correct.</source>
      <translation>Commencez par les quantités. La carte surestime la classe {over} et sous-estime la classe {under}, ce qu’un autre seuil ou des données d’entraînement mieux équilibrées peuvent corriger.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Changing a threshold will do little, as the classes need better separation. Start with {first} and {second}, the pair most often confused: more training data, another predictor or another season may separate them.</source>
      <translation>Changer un seuil aura peu d’effet, car il faut mieux distinguer les classes. Commencez par {first} et {second}, la paire la plus souvent confondue : davantage de données d’entraînement, une autre variable ou une autre saison peuvent les séparer.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Quantity</source>
      <translation>Quantité</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Too much of some classes and too little of others.</source>
      <translation>Trop de certaines classes et pas assez d’autres.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Allocation</source>
      <translation>Allocation</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Wrong locations: exchange and shift together.</source>
      <translation>Localisations erronées : échange et déplacement réunis.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Exchange</source>
      <translation>Échange</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Two classes take each other's place.</source>
      <translation>Deux classes prennent la place l’une de l’autre.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Shift</source>
      <translation>Déplacement</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Three or more classes displace one another.</source>
      <translation>Trois classes ou plus prennent la place les unes des autres.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Disagreement</source>
      <translation>Désaccord</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Meaning</source>
      <translation>Signification</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Kinds of disagreement, from the weighted matrix.</source>
      <translation>Types de désaccord, d’après la matrice pondérée.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Kinds of disagreement, from the counts.</source>
      <translation>Types de désaccord, d’après les effectifs.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The disagreement that involves each class.</source>
      <translation>Le désaccord qui concerne chaque classe.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Every error involves two classes, so the bars add up to twice the total.</source>
      <translation>Chaque erreur concerne deux classes, la somme des barres vaut donc le double du total.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>McNemar–Bowker χ² = {statistic}, {df} df, {p}</source>
      <translation>χ² de McNemar–Bowker = {statistic}, {df} ddl, {p}</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The symmetry test ({figures}) needs an equal-probability sample. This is not one, so use the quantity disagreement instead.</source>
      <translation>Le test de symétrie ({figures}) nécessite un échantillon à probabilités égales. Ce n’est pas le cas ici : utilisez plutôt le désaccord de quantité.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The errors are asymmetric ({figures}). Above all, the map shows {mapped} for {reference} at {often} sample units, and the reverse at {seldom}. Look for a systematic cause.</source>
      <translation>Les erreurs sont asymétriques ({figures}). En particulier, la carte indique {mapped} au lieu de {reference} pour {often} unités d’échantillonnage, et l’inverse pour {seldom}. Cherchez une cause systématique.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The sample shows no significant asymmetry in the errors ({figures}). That does not prove that the mapped areas are right.</source>
      <translation>L’échantillon ne montre pas d’asymétrie significative des erreurs ({figures}). Cela ne prouve pas que les superficies cartographiées sont justes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>This test holds only for an equal-probability sample.</source>
      <translation>Ce test ne vaut que pour un échantillon à probabilités égales.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>What next</source>
      <translation>Et ensuite</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>For its size, the least certain area is that of {name}. Another {labels} labels, allocated for it, should take its margin from ±{now} to about ±{after}. To plan them, give this sample and the class to “Plan the sample size”.</source>
      <translation>Par rapport à sa taille, la superficie la plus incertaine est celle de la classe {name}. Avec {labels} étiquettes de plus, allouées pour elle, sa marge devrait passer de ±{now} à environ ±{after}. Pour les planifier, donnez cet échantillon et la classe à « Planifier la taille de l’échantillon ».</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Margin</source>
      <translation>Marge</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Margin ({unit})</source>
      <translation>Marge ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Now</source>
      <translation>Actuelle</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>With {labels} more</source>
      <translation>Avec {labels} de plus</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Narrower by</source>
      <translation>Réduction</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Mostly in stratum</source>
      <translation>Surtout dans la strate</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>A margin is half the width of the {level} interval. Each row assumes that all the new labels are allocated for that class, and that errors stay about as common as so far.</source>
      <translation>Une marge est la demi-largeur de l’intervalle à {level}. Chaque ligne suppose que toutes les nouvelles étiquettes sont allouées pour cette classe, et que les erreurs restent à peu près aussi fréquentes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>What another {labels} labels would give</source>
      <translation>Ce qu’apporteraient {labels} étiquettes de plus</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Rows are the map and columns are the reference. Blue cells agree. Orange cells are errors, darker where they take more of their row.</source>
      <translation>Les lignes sont la carte et les colonnes la référence. Les cellules bleues concordent. Les cellules orange sont des erreurs, d’autant plus foncées qu’elles pèsent dans leur ligne.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Per cent of the area compared.</source>
      <translation>Pourcentage de la superficie comparée.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Estimated per cent of the area assessed: the counts, weighted by the design.</source>
      <translation>Pourcentage estimé de la superficie évaluée : les effectifs, pondérés selon le plan d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Error (confusion) matrix</source>
      <translation>Matrice de confusion (d’erreur)</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Sum of the units' fractions.</source>
      <translation>Somme des fractions des unités.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Number of points.</source>
      <translation>Nombre de points.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Number of sample units.</source>
      <translation>Nombre d’unités d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Number of cells.</source>
      <translation>Nombre de cellules.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Area, in the square units of the coordinates.</source>
      <translation>Superficie, dans l’unité des coordonnées au carré.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Area ({unit}).</source>
      <translation>Superficie ({unit}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>A low user's accuracy means that the map assigns a class to area of other classes (commission error). A low producer's accuracy means that it misses the class (omission error).</source>
      <translation>Une faible précision de l’utilisateur signifie que la carte attribue une classe à des zones d’autres classes (erreur de commission). Une faible précision du producteur signifie qu’elle manque la classe (erreur d’omission).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Accuracy of each class, with {level} confidence intervals.</source>
      <translation>Précision de chaque classe, avec intervalles de confiance à {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Accuracy of each class.</source>
      <translation>Précision de chaque classe.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Accuracy by class</source>
      <translation>Précision par classe</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Bootstrap intervals</source>
      <translation>Intervalles bootstrap</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Estimate</source>
      <translation>Estimation</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Overall accuracy is {accuracy}, with SE {se} and margin of error {margin}. Standard errors (SE) and margins are in percentage points.</source>
      <translation>La précision globale est de {accuracy} (ET : {se} ; marge d’erreur : {margin}). Les erreurs types (ET) et les marges sont en points de pourcentage.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Accuracies and their standard errors.</source>
      <translation>Précisions et leurs erreurs types.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Margin of error</source>
      <translation>Marge d’erreur</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>The margin of error is the conventional {level} margin, z × SE, which journals often ask for. It is too narrow for rare classes, so prefer the interval.</source>
      <translation>La marge d’erreur est la marge classique à {level}, z × ET, que les revues demandent souvent. Elle est trop étroite pour les classes rares : préférez l’intervalle.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>The area that a map gives a class includes its errors. The estimated area corrects for the errors that the sample found, and is the one to report.</source>
      <translation>La superficie qu’une carte donne à une classe inclut ses erreurs. La superficie estimée corrige les erreurs révélées par l’échantillon : c’est elle qu’il faut publier.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Mapped</source>
      <translation>Cartographiée</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Error-adjusted areas and their standard errors.</source>
      <translation>Superficies corrigées des erreurs et leurs erreurs types.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Area of each class.</source>
      <translation>Superficie de chaque classe.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>{replicates} bootstrap replicates followed the sample's design (seed {seed}). The middle {level} of the results run from {overall} for overall accuracy, and from {kappa} for kappa.</source>
      <translation>{replicates} réplications bootstrap ont suivi le plan de l’échantillon (graine {seed}). Les {level} centraux des résultats vont de {overall} pour la précision globale, et de {kappa} pour le kappa.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>User's accuracy</source>
      <translation>Précision de l’utilisateur</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Producer's accuracy</source>
      <translation>Précision du producteur</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>An error that the sample does not contain is in no replicate, so these intervals are too narrow for rare classes.</source>
      <translation>Une erreur absente de l’échantillon ne figure dans aucune réplication, ces intervalles sont donc trop étroits pour les classes rares.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Replicates dropped</source>
      <translation>Réplications écartées</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>A replicate is dropped from a value that it leaves undefined (from kappa: {count}).</source>
      <translation>Une réplication est écartée pour toute valeur qu’elle laisse indéfinie (pour le kappa : {count}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Percentile intervals of each class.</source>
      <translation>Intervalles par percentiles de chaque classe.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Groups</source>
      <translation>Groupes</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Do the kappas of the groups differ?</source>
      <translation>Les kappas des groupes diffèrent-ils ?</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>These tests assume independent samples. The groups share theirs, so the tests can miss a real difference; “Compare interpreters” and “Compare maps” allow for that.</source>
      <translation>Ces tests supposent des échantillons indépendants. Les groupes partagent le leur, les tests peuvent donc manquer une vraie différence ; « Comparer des interprètes » et « Comparer des cartes » en tiennent compte.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Each group</source>
      <translation>Chaque groupe</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>The groups repeat the same sample units, so each is assessed on its own.</source>
      <translation>Les groupes reprennent les mêmes unités d’échantillonnage, chacun est donc évalué séparément.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>The groups are parts of the one sample, so together they make up the whole.</source>
      <translation>Les groupes sont des parties d’un même échantillon : ensemble, ils forment le tout.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Group</source>
      <translation>Groupe</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Sample units</source>
      <translation>Unités d’échantillonnage</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Overall accuracy</source>
      <translation>Précision globale</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>The groups side by side.</source>
      <translation>Les groupes côte à côte.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>The dashed line is the overall accuracy at the top of this report.</source>
      <translation>La ligne en tirets est la précision globale donnée en tête de ce rapport.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Overall accuracy of each group.</source>
      <translation>Précision globale de chaque groupe.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Each class in each group.</source>
      <translation>Chaque classe dans chaque groupe.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>There are too many to show. The class table and the results file hold them all.</source>
      <translation>Ils sont trop nombreux pour être affichés. La table des classes et le fichier de résultats les contiennent tous.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Summary of each class.</source>
      <translation>Résumé de chaque classe.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Outcome</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Pieces</source>
      <translation>Fragments</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Pieces that the two layers share, used and left out.</source>
      <translation>Fragments communs aux deux couches, utilisés et exclus.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Cells</source>
      <translation>Cellules</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Cells used and left out.</source>
      <translation>Cellules utilisées et exclues.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Points</source>
      <translation>Points</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Points of the plots, used and left out.</source>
      <translation>Points des placettes, utilisés et exclus.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Polygons</source>
      <translation>Polygones</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Polygons used and left out.</source>
      <translation>Polygones utilisés et exclus.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Sample units used and left out.</source>
      <translation>Unités d’échantillonnage utilisées et exclues.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Class values</source>
      <translation>Valeurs des classes</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Variance divisor</source>
      <translation>Diviseur de la variance</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>units in the stratum − 1</source>
      <translation>unités de la strate − 1</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>units in the stratum (Card)</source>
      <translation>unités de la strate (Card)</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>units expected in the stratum (Card)</source>
      <translation>unités attendues dans la strate (Card)</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>on</source>
      <translation>activée</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>off</source>
      <translation>désactivée</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Finite-population correction</source>
      <translation>Correction pour population finie</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Bootstrap</source>
      <translation>Bootstrap</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>{replicates} replicates, seed {seed}</source>
      <translation>{replicates} réplications, graine {seed}</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map's polygons were intersected with those of a complete reference, in {classes} classes, so the values have no sampling error.</source>
      <translation>Les polygones de la carte ont été intersectés avec ceux d’une référence exhaustive, en {classes} classes ; les valeurs sont donc sans erreur d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map was compared with a complete reference, in {classes} classes over {used} cells, so the values have no sampling error.</source>
      <translation>La carte a été comparée à une référence exhaustive, en {classes} classes sur {used} cellules ; les valeurs sont donc sans erreur d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map's fraction of class 1 was compared with {used} reference fractions. The two agree on the smaller fraction of each class.</source>
      <translation>La fraction de la classe 1 sur la carte a été comparée à {used} fractions de référence. Les deux concordent sur la plus petite fraction de chaque classe.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map was compared with {used} reference points in {classes} classes.</source>
      <translation>La carte a été comparée à {used} points de référence en {classes} classes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map was compared with {used} reference polygons in {classes} classes.</source>
      <translation>La carte a été comparée à {used} polygones de référence en {classes} classes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map was compared with {used} sample units in {classes} classes.</source>
      <translation>La carte a été comparée à {used} unités d’échantillonnage en {classes} classes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Cells were counted in the polygon that holds their centre.</source>
      <translation>Les cellules ont été comptées dans le polygone qui contient leur centre.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/assessment/methods.py" />
      <source>Another {count} were left out ({reasons}).</source>
      <translation>
        <numerusform>Il y a eu par ailleurs {count} exclusion ({reasons}).</numerusform>
        <numerusform>Il y a eu par ailleurs {count} exclusions ({reasons}).</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Overall, user's and producer's accuracy were read from the error matrix ({cite}).</source>
      <translation>La précision globale et les précisions de l’utilisateur et du producteur ont été tirées de la matrice de confusion ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The units were not weighted, so the estimates describe the sample.</source>
      <translation>Les unités n’ont pas été pondérées, les estimations décrivent donc l’échantillon.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Class areas were estimated as weighted totals and accuracies as their ratios, with linearised variances between sample units ({cite}).</source>
      <translation>Les superficies des classes ont été estimées par des totaux pondérés et les précisions par leurs ratios, avec des variances linéarisées entre unités d’échantillonnage ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Accuracies and class areas were estimated as ratios, with linearised variances between sample units ({cite}).</source>
      <translation>Les précisions et les superficies des classes ont été estimées par des ratios, avec des variances linéarisées entre unités d’échantillonnage ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The sample was weighted to the known sizes of the strata.</source>
      <translation>L’échantillon a été pondéré selon les tailles connues des strates.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Accuracies and error-adjusted areas were estimated with the stratified estimator, the map's classes being the strata ({cite}).</source>
      <translation>Les précisions et les superficies corrigées des erreurs ont été estimées avec l’estimateur stratifié, les classes de la carte servant de strates ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The sample was treated as simple random, and accuracies and error-adjusted areas were estimated after post-stratification into {strata} strata of known size ({cite}).</source>
      <translation>L’échantillon a été traité comme aléatoire simple, et les précisions et les superficies corrigées des erreurs ont été estimées après post-stratification en {strata} strates de taille connue ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Accuracies and error-adjusted areas were estimated over {strata} strata, with the estimator for strata that may differ from the map's classes ({cite}).</source>
      <translation>Les précisions et les superficies corrigées des erreurs ont été estimées sur {strata} strates, avec l’estimateur pour des strates pouvant différer des classes de la carte ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Accuracies and class areas were estimated as for a simple random sample ({cite}).</source>
      <translation>Les précisions et les superficies des classes ont été estimées comme pour un échantillon aléatoire simple ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Accuracies have exact binomial {level} confidence intervals ({cite}).</source>
      <translation>Les précisions ont des intervalles de confiance binomiaux exacts à {level} ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Percentile intervals came from {replicates} bootstrap replicates that followed the sampling design ({cite}).</source>
      <translation>Les intervalles par percentiles proviennent de {replicates} réplications bootstrap respectant le plan d’échantillonnage ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Disagreement was split into quantity, exchange and shift ({cite}).</source>
      <translation>Le désaccord a été décomposé en quantité, échange et déplacement ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Kappa ({cite}) was computed from the same matrix.</source>
      <translation>Le kappa ({cite}) a été calculé sur la même matrice.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Kappa was computed with its large-sample variance ({cite}).</source>
      <translation>Le kappa a été calculé avec sa variance asymptotique ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Weighted kappa ({cite}) had linear weights, in the class order given.</source>
      <translation>Le kappa pondéré ({cite}) a utilisé des poids linéaires, dans l’ordre des classes indiqué.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The errors were tested for symmetry ({cite}).</source>
      <translation>La symétrie des erreurs a été testée ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/page.py" />
      <source>Accuracy assessment</source>
      <translation>Évaluation de la précision</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Agreement, weighted by area.</source>
      <translation>Accord, pondéré par la superficie.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Each class against the rest, weighted by area.</source>
      <translation>Chaque classe contre le reste, avec pondération par la superficie.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Other statistics</source>
      <translation>Autres statistiques</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Unweighted estimates</source>
      <translation>Estimations non pondérées</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Here every cell counts equally, whatever its area on the ground, so overall accuracy is {unweighted} and not {weighted}.</source>
      <translation>Ici, toutes les cellules ont le même poids, quelle que soit leur superficie au sol ; la précision globale est donc de {unweighted} et non de {weighted}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Here all the area in the polygons has the same weight, as in other software. Overall accuracy is then {unweighted}, against {weighted} when weighted.</source>
      <translation>Ici, toute la superficie des polygones a le même poids, comme dans d’autres logiciels. La précision globale est alors de {unweighted}, contre {weighted} avec pondération.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Here every unit has the same weight, although some represent more area than others. Overall accuracy is then {unweighted}, against {weighted} when weighted. These values serve to compare with other software; report the weighted ones.</source>
      <translation>Ici, toutes les unités ont le même poids, bien que certaines représentent plus de superficie que d’autres. La précision globale est alors de {unweighted}, contre {weighted} avec pondération. Ces valeurs servent à comparer avec d’autres logiciels ; publiez les valeurs pondérées.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The counts here are sums of fractions, so they have no intervals or tests.</source>
      <translation>Les effectifs sont ici des sommes de fractions, ils n’ont donc ni intervalles ni tests.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The points of one plot are not independent, so values from the point counts have no intervals or tests.</source>
      <translation>Les points d’une même placette ne sont pas indépendants : les valeurs tirées des effectifs de points n’ont donc ni intervalles ni tests.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The cells of one polygon are not independent units, so values from the cell counts have no intervals or tests.</source>
      <translation>Les cellules d’un même polygone ne sont pas des unités indépendantes : les valeurs tirées des effectifs de cellules n’ont donc ni intervalles ni tests.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The values in this section need an equal-probability sample. This is not one, so they describe the sample and not the map.</source>
      <translation>Les valeurs de cette section nécessitent un échantillon à probabilités égales. Ce n’est pas le cas ici : elles décrivent donc l’échantillon et non la carte.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The whole matrix, from the counts.</source>
      <translation>La matrice entière, d’après les effectifs.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Each class against the rest, from the counts.</source>
      <translation>Chaque classe contre le reste, d’après les effectifs.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Agreement beyond chance: 0 is none and 1 is perfect. It depends on how common the classes are, so read it beside their accuracies.</source>
      <translation>L’accord au-delà du hasard : 0 pour aucun, 1 pour un accord parfait. Il dépend de la fréquence des classes : lisez-le avec leurs précisions.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Needed to compare this kappa with one from another sample.</source>
      <translation>Nécessaire pour comparer ce kappa à celui d’un autre échantillon.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Variance of kappa</source>
      <translation>Variance du kappa</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The share of the matrix on which map and reference agree.</source>
      <translation>La part de la matrice où carte et référence concordent.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The interval is exact; Wilson's is {interval}.</source>
      <translation>L’intervalle est exact ; celui de Wilson va de {interval}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The accuracy of predicting the most frequent class everywhere.</source>
      <translation>La précision obtenue en prédisant partout la classe la plus fréquente.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>A small P (one-sided) says that the map exceeds it.</source>
      <translation>Un P faible (unilatéral) indique que la carte le dépasse.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>No-information rate</source>
      <translation>Taux de non-information</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The mean F1 of the classes, in which a rare one counts as much as a common one.</source>
      <translation>La moyenne des F1 des classes, où une classe rare compte autant qu’une classe fréquente.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Macro-F1</source>
      <translation>Macro-F1</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>It follows the class order given.</source>
      <translation>Il suit l’ordre des classes indiqué.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Ignore it unless the classes have a natural order, as listed.</source>
      <translation>Ignorez-le, sauf si les classes sont listées dans un ordre naturel.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Kappa with partial credit for confusing adjacent classes.</source>
      <translation>Kappa qui compte comme un accord partiel la confusion de classes voisines.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The same, with more credit for adjacent classes.</source>
      <translation>Le même, plus indulgent entre classes voisines.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Weighted kappa, linear</source>
      <translation>Kappa pondéré, linéaire</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Weighted kappa, quadratic</source>
      <translation>Kappa pondéré, quadratique</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Z of kappa</source>
      <translation>Z du kappa</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>A small P (one-sided) says that agreement exceeds chance. Programs that test with the variance under chance give Z = {z}.</source>
      <translation>Un P faible (unilatéral) indique que l’accord dépasse le hasard. Les logiciels qui testent avec la variance sous l’hypothèse du hasard donnent Z = {z}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Symmetry (χ², {df} df)</source>
      <translation>Symétrie (χ², {df} ddl)</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>McNemar–Bowker: a small P says that errors are asymmetric. Counting the pairs of classes never confused too gives {df} df and {p}.</source>
      <translation>McNemar–Bowker : un P faible indique que les erreurs sont asymétriques. En comptant aussi les paires de classes jamais confondues, on obtient {df} ddl et {p}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>McNemar–Bowker: a small P says that errors are asymmetric.</source>
      <translation>McNemar–Bowker : un P faible indique que les erreurs sont asymétriques.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Like kappa, but more stable when one class dominates.</source>
      <translation>Comme le kappa, mais plus stable quand une classe domine.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Gwet's AC1</source>
      <translation>AC1 de Gwet</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The correlation between map and reference, from −1 to 1.</source>
      <translation>La corrélation entre carte et référence, de −1 à 1.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Matthews correlation</source>
      <translation>Corrélation de Matthews</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Statistic</source>
      <translation>Statistique</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Value</source>
      <translation>Valeur</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>User's</source>
      <translation>Utilisateur</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Producer's</source>
      <translation>Producteur</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Accuracy</source>
      <translation>Précision</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Accuracy and conditional kappa of each class, from the counts.</source>
      <translation>Précision et kappa conditionnel de chaque classe, d’après les effectifs.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Conditional kappa is the class's accuracy, corrected for chance as kappa is.</source>
      <translation>Le kappa conditionnel est la précision de la classe, corrigée du hasard comme l’est le kappa.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Sensitivity</source>
      <translation>Sensibilité</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>producer's accuracy, or recall</source>
      <translation>précision du producteur, ou rappel</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Specificity</source>
      <translation>Spécificité</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>how much of the rest is mapped as the rest</source>
      <translation>la part du reste cartographiée comme tel</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>PPV</source>
      <translation>VPP</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>positive predictive value: user's accuracy, or precision</source>
      <translation>valeur prédictive positive, soit la précision de l’utilisateur</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>NPV</source>
      <translation>VPN</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>how often the map is right that the class is absent</source>
      <translation>la fréquence à laquelle la carte a raison d’indiquer que la classe est absente</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Balanced</source>
      <translation>Équilibrée</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>the mean of sensitivity and specificity</source>
      <translation>la moyenne de la sensibilité et de la spécificité</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>the harmonic mean of user's and producer's accuracy</source>
      <translation>la moyenne harmonique des précisions de l’utilisateur et du producteur</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>where both show the class, over where either does</source>
      <translation>la superficie où les deux indiquent la classe, rapportée à celle où au moins l’une l’indique</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>TSS</source>
      <translation>TSS</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>true skill statistic, sensitivity + specificity − 1</source>
      <translation>true skill statistic, sensibilité + spécificité − 1</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>MCC</source>
      <translation>MCC</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Matthews correlation, from −1 to 1</source>
      <translation>corrélation de Matthews, de −1 à 1</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>TP</source>
      <translation>VP</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>mapped and there</source>
      <translation>cartographiée et présente</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>FP</source>
      <translation>FP</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>mapped but not there</source>
      <translation>cartographiée mais absente</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>FN</source>
      <translation>FN</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>there but not mapped</source>
      <translation>présente mais non cartographiée</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>TN</source>
      <translation>VN</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>neither</source>
      <translation>ni cartographiée ni présente</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Omission</source>
      <translation>Omission</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>the share of the class that is missed</source>
      <translation>la part de la classe que la carte manque</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Commission</source>
      <translation>Commission</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>the share of the mapped class that is wrong</source>
      <translation>la part de la classe cartographiée qui est fausse</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>FPR</source>
      <translation>TFP</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>false positive rate, 1 − specificity</source>
      <translation>taux de faux positifs, 1 − spécificité</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Prevalence</source>
      <translation>Prévalence</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>the class's share of the reference</source>
      <translation>la part de la classe dans la référence</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>DR</source>
      <translation>TD</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>detection rate, TP as a share of all</source>
      <translation>taux de détection, la part des VP dans le total</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>DP</source>
      <translation>PD</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>detection prevalence, the mapped share</source>
      <translation>prévalence de détection, la part cartographiée</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>True and false positives and negatives of each class, from the counts.</source>
      <translation>Vrais et faux positifs et négatifs de chaque classe, d’après les effectifs.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Summed</source>
      <translation>Cumul</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>from the classes' counts added up.</source>
      <translation>d’après la somme des effectifs des classes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map agrees with the reference on {accuracy} of the area compared.</source>
      <translation>La carte concorde avec la référence sur {accuracy} de la superficie comparée.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map agrees with the reference at {accuracy} of the plots' points.</source>
      <translation>La carte concorde avec la référence pour {accuracy} des points des placettes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map agrees with the reference on {accuracy} of the sampled area.</source>
      <translation>La carte concorde avec la référence sur {accuracy} de la superficie échantillonnée.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map agrees with the reference at {accuracy} of the sample units ({level} confidence interval {interval}).</source>
      <translation>La carte concorde avec la référence pour {accuracy} des unités d’échantillonnage (intervalle de confiance à {level} : {interval}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Overall accuracy is an estimated {accuracy} ({level} confidence interval {interval}).</source>
      <translation>La précision globale est estimée à {accuracy} (intervalle de confiance à {level} : {interval}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Overall accuracy is an estimated {accuracy} of the area assessed ({level} confidence interval {interval}).</source>
      <translation>La précision globale est estimée à {accuracy} de la superficie évaluée (intervalle de confiance à {level} : {interval}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Class 1 is the fraction recorded for each unit, and class 0 is the rest.</source>
      <translation>La classe 1 est la fraction relevée pour chaque unité, et la classe 0 est le reste.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/assessment/summary.py" />
      <source>{count} more strata</source>
      <translation>
        <numerusform>{count} autre strate</numerusform>
        <numerusform>{count} autres strates</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>of all; not assessed</source>
      <translation>du total ; non évalué</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>not assessed</source>
      <translation>non évalué</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>{stratum} (unsampled)</source>
      <translation>{stratum} (non échantillonnée)</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>User's accuracy: where the map shows a class, how often it is right; the rest is commission error. Producer's accuracy: how much of a class on the ground the map finds; the rest is omission error.</source>
      <translation>Précision de l’utilisateur : là où la carte indique une classe, la fréquence à laquelle elle est juste ; le reste est l’erreur de commission. Précision du producteur : la part d’une classe sur le terrain que la carte retrouve ; le reste est l’erreur d’omission.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>IoU: where both show a class, as a share of where either does.</source>
      <translation>IoU : la superficie où les deux indiquent une classe, rapportée à celle où au moins l’une l’indique.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/assessment/summary.py" />
      <source>in {count} classes</source>
      <translation>
        <numerusform>en {count} classe</numerusform>
        <numerusform>en {count} classes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Classes</source>
      <translation>Classes</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Area assessed ({unit})</source>
      <translation>Superficie évaluée ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Area, estimated ({unit})</source>
      <translation>Superficie estimée ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>left out: {count}</source>
      <translation>exclus : {count}</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>none left out</source>
      <translation>aucune exclusion</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Pieces compared</source>
      <translation>Fragments comparés</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Cells compared</source>
      <translation>Cellules comparées</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Points used</source>
      <translation>Points utilisés</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Polygons used</source>
      <translation>Polygones utilisés</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Sample units used</source>
      <translation>Unités d’échantillonnage utilisées</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map shows {mapped} of {name}, and the reference shows {estimate}.</source>
      <translation>Pour la classe {name}, la carte indique {mapped} et la référence {estimate}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map shows {mapped} of {name}; the estimated area is {estimate} ({interval}).</source>
      <translation>Pour la classe {name}, la carte indique {mapped} ; la superficie estimée est de {estimate} ({interval}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>{name} has the lowest user's accuracy, {share}.</source>
      <translation>La classe {name} a la plus faible précision de l’utilisateur, {share}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>{name} has the lowest producer's accuracy, {share}.</source>
      <translation>La classe {name} a la plus faible précision du producteur, {share}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/view.py" />
      <source>class {code}</source>
      <translation>classe {code}</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/view.py" />
      <source>Share of the area assessed</source>
      <translation>Part de la superficie évaluée</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/view.py" />
      <source>Reference</source>
      <translation>Référence</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/view.py" />
      <source>Estimated</source>
      <translation>Estimée</translation>
    </message>
    <message>
      <location filename="../core/report/canvas.py" />
      <source>A figure of {width:,} × {height:,} pixels is too large. Reduce its size or its resolution ({dpi} dpi), or save it as SVG or PDF.</source>
      <translation>Une figure de {width:,} × {height:,} pixels est trop grande. Réduisez sa taille ou sa résolution ({dpi} ppp), ou enregistrez-la en SVG ou en PDF.</translation>
    </message>
    <message>
      <location filename="../core/report/citations.py" />
      <source>The analysis was made on {date} with {product} {version}.</source>
      <translation>L’analyse a été réalisée le {date} avec {product} {version}.</translation>
    </message>
    <message>
      <location filename="../core/report/citations.py" />
      <source>References</source>
      <translation>Bibliographie</translation>
    </message>
    <message>
      <location filename="../core/report/citations.py" />
      <source>Methods</source>
      <translation>Méthodes</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Areas are measured in the map's own projection, which is within 0.5% of ground area all over the map.</source>
      <translation>Les superficies sont mesurées dans la projection de la carte, qui s’écarte partout de 0.5 % au plus de la superficie au sol.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Areas are measured on the ellipsoid, since the map's own units do not give true areas.</source>
      <translation>Les superficies sont mesurées sur l’ellipsoïde, car les unités de la carte ne donnent pas de superficies réelles.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Areas are taken from a table.</source>
      <translation>Les superficies proviennent d’une table.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Areas are not known, only shares.</source>
      <translation>Seules les parts sont connues, pas les superficies.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Shares</source>
      <translation>Parts</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Class areas</source>
      <translation>Superficies des classes</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>The largest class is {name}, with {share} of the map.</source>
      <translation>La plus grande classe est {name}, avec {share} de la carte.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>The classes cover {total}. The largest is {name}, with {share} of that.</source>
      <translation>Les classes couvrent {total}. La plus grande est {name}, avec {share} de ce total.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>These are the areas as mapped, errors included. To estimate the true areas, label a sample and assess the map.</source>
      <translation>Ce sont les superficies cartographiées, erreurs comprises. Pour estimer les superficies réelles, étiquetez un échantillon et évaluez la carte.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Mapped area of each class</source>
      <translation>Superficie cartographiée de chaque classe</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Share of the mapped area</source>
      <translation>Part de la superficie cartographiée</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Only the {count} largest classes are shown.</source>
      <translation>Seules les {count} plus grandes classes sont affichées.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Classes from largest to smallest</source>
      <translation>Classes, de la plus grande à la plus petite</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>Differences in area were tested with two-sided Z tests for independent samples, whose variances add ({cite}).</source>
      <translation>Les différences de superficie ont été testées par des tests Z bilatéraux pour échantillons indépendants, dont les variances s’additionnent ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>The kappas of {count} analyses were compared in pairs with two-sided Z tests for independent samples, adjusted for multiple testing, and pooled by inverse variance ({cite}).</source>
      <translation>Les kappas de {count} analyses ont été comparés deux à deux par des tests Z bilatéraux pour échantillons indépendants, ajustés pour les tests multiples, et combinés selon l’inverse de leur variance ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>Comparison of analyses</source>
      <translation>Comparaison d’analyses</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>Side by side</source>
      <translation>Côte à côte</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>The differences in area cannot be tested.</source>
      <translation>Les différences de superficie ne peuvent pas être testées.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>{count} of {total} areas differ at {level} confidence.</source>
      <translation>Superficies qui diffèrent au niveau de confiance de {level} : {count} sur {total}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>The other pairs are in the output table of differences in area.</source>
      <translation>Les autres paires sont dans la table en sortie des différences de superficie.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>Difference (ha)</source>
      <translation>Différence (ha)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>P</source>
      <translation>P</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>All regions</source>
      <translation>Toutes les régions</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>Areas: “{second}” minus “{first}”</source>
      <translation>Superficies : « {second} » moins « {first} »</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>P is two-sided, and is not adjusted for the number of tests.</source>
      <translation>La valeur P est bilatérale, et n’est pas ajustée pour le nombre de tests.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement among {interpreters} interpreters on {samples} sample units was measured with Fleiss' kappa, and between pairs with Cohen's kappa and AC1 ({cite}). Every unit had the same weight.</source>
      <translation>L’accord entre {interpreters} interprètes sur {samples} unités d’échantillonnage a été mesuré par le kappa de Fleiss, et l’accord par paire par le kappa de Cohen et l’AC1 ({cite}). Toutes les unités avaient le même poids.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement among interpreters</source>
      <translation>Accord entre interprètes</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Interpreters</source>
      <translation>Interprètes</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Pairs of interpreters</source>
      <translation>Paires d’interprètes</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Confused classes</source>
      <translation>Classes confondues</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Two interpreters of the same sample unit agree {share} of the time.</source>
      <translation>Deux interprètes d’une même unité d’échantillonnage sont d’accord dans {share} des cas.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>All labels are of one class, so we cannot tell that from chance.</source>
      <translation>Toutes les étiquettes sont d’une même classe, on ne peut donc pas distinguer cet accord du hasard.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>With no disagreement, kappa is 1 and has no interval to show its precision.</source>
      <translation>Sans aucun désaccord, le kappa vaut 1 et n’a pas d’intervalle indiquant son incertitude.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>That is better than chance: Fleiss' kappa is {kappa}.</source>
      <translation>C’est mieux que le hasard : le kappa de Fleiss vaut {kappa}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>That is worse than chance: Fleiss' kappa is {kappa}.</source>
      <translation>C’est moins bien que le hasard : le kappa de Fleiss vaut {kappa}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>We cannot tell whether that is better than chance: Fleiss' kappa is {kappa}.</source>
      <translation>On ne peut pas dire si c’est mieux que le hasard : le kappa de Fleiss vaut {kappa}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>standard error {se}</source>
      <translation>erreur type {se}</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Fleiss' kappa</source>
      <translation>Kappa de Fleiss</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Sample units compared</source>
      <translation>Unités d’échantillonnage comparées</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>with under two labels: {count}</source>
      <translation>moins de 2 étiquettes : {count}</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>with no majority: {count}</source>
      <translation>sans majorité : {count}</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Disputed</source>
      <translation>En désaccord</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Share of labels</source>
      <translation>Part des étiquettes</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement</source>
      <translation>Accord</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement on each class.</source>
      <translation>Accord sur chaque classe.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement: when one interpreter gives this class, how often another does too. A class with low agreement needs a clearer definition.</source>
      <translation>Accord : quand un interprète donne cette classe, la fréquence à laquelle un autre la donne aussi. Une classe où il est faible doit être mieux définie.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Interpreter</source>
      <translation>Interprète</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Units labelled</source>
      <translation>Unités étiquetées</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Labels compared</source>
      <translation>Étiquettes comparées</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Median seconds per unit</source>
      <translation>Durée médiane par unité (s)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>The work of each interpreter.</source>
      <translation>Le travail de chaque interprète.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement: how often another interpreter gave the same label to the same point.</source>
      <translation>Accord : fréquence à laquelle un autre interprète a donné la même étiquette au même point.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Lowest (ha)</source>
      <translation>Minimum (ha)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Highest (ha)</source>
      <translation>Maximum (ha)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>The estimated area of each class, if every dispute were settled against it or for it.</source>
      <translation>La superficie estimée de chaque classe, si tous les désaccords étaient tranchés contre elle ou en sa faveur.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>These are not confidence intervals: they omit the sampling error. A unit with one label cannot be disputed, so errors in those units are not included.</source>
      <translation>Ce ne sont pas des intervalles de confiance : ils n’incluent pas l’erreur d’échantillonnage. Une unité à une seule étiquette ne peut pas être en désaccord, les erreurs de ces unités ne sont donc pas incluses.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>How far the disputes could move each area</source>
      <translation>Effet possible des désaccords sur chaque superficie</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Pair</source>
      <translation>Paire</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Interval</source>
      <translation>Intervalle</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Each pair that shares sample units, the least agreeing first.</source>
      <translation>Chaque paire ayant des unités d’échantillonnage en commun, en commençant par l’accord le plus faible.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>AC1 is like kappa, but does not fall when one class is dominant.</source>
      <translation>L’AC1 ressemble au kappa, mais ne chute pas quand une classe domine.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>One interpreter</source>
      <translation>Un interprète</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Another</source>
      <translation>Un autre</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Pairs of labels given to the same sample unit.</source>
      <translation>Paires d’étiquettes données à la même unité d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Comparison of maps</source>
      <translation>Comparaison de cartes</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Overall accuracy of each map.</source>
      <translation>Précision globale de chaque carte.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Class by class</source>
      <translation>Classe par classe</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Tests on the counts</source>
      <translation>Tests sur les effectifs</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Error (confusion) matrices</source>
      <translation>Matrices de confusion</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>We {cannot_tell} the maps apart: they are right at exactly the same sample units.</source>
      <translation>Il est {cannot_tell} quelle carte est la meilleure : elles sont justes exactement pour les mêmes unités d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>cannot tell</source>
      <translation>impossible de savoir</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>We {cannot_tell} which map is more accurate. {best} is {lead} percentage points ahead of {other} ({level} interval {interval}), and the sample is too small to rule out chance.</source>
      <translation>Il est {cannot_tell} quelle carte est la plus précise. {best} a {lead} points de pourcentage d’avance sur {other} (intervalle à {level} : {interval}), et l’échantillon est trop petit pour exclure le hasard.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>{best} is the most accurate map: {lead} percentage points ahead of {other} ({level} interval {interval}; {p}).</source>
      <translation>{best} est la carte la plus précise : {lead} points de pourcentage d’avance sur {other} (intervalle à {level} : {interval} ; {p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>All maps are assessed on the {count} sample units that each can use, under one design.</source>
      <translation>Toutes les cartes sont jugées sur les {count} unités d’échantillonnage utilisables par chacune, selon un même plan.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>“The map” there is the first one, {name}.</source>
      <translation>« La carte » désigne ici la première, {name}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P follows from the interval, in which each polygon is one cluster.</source>
      <translation>P découle de l’intervalle, où chaque polygone est une grappe.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P is that of the design-weighted difference.</source>
      <translation>P est celui de la différence pondérée selon le plan.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P is that of McNemar's exact test.</source>
      <translation>P est celui du test exact de McNemar.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Difference</source>
      <translation>Différence</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P, adjusted</source>
      <translation>P ajusté</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>More accurate</source>
      <translation>La plus précise</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Differences in overall accuracy, in percentage points.</source>
      <translation>Différences de précision globale, en points de pourcentage.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>{first} minus {second}, in percentage points.</source>
      <translation>{first} moins {second}, en points de pourcentage.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>These intervals are approximate for classes with few sample units, and do not allow for the number of classes compared.</source>
      <translation>Ces intervalles sont approximatifs pour les classes ayant peu d’unités d’échantillonnage, et ne tiennent pas compte du nombre de classes comparées.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>These tests give every sample unit the same weight. The sample is stratified, so they describe the sample only, and may even favour the other map.</source>
      <translation>Ces tests donnent le même poids à chaque unité d’échantillonnage. Le tirage étant stratifié, ils ne décrivent que l’échantillon, et peuvent même favoriser l’autre carte.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Only one is right</source>
      <translation>Une seule est juste</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>First</source>
      <translation>Première</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Second</source>
      <translation>Seconde</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P, exact</source>
      <translation>P exact</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>McNemar's test, which uses the units where just one of two maps is right.</source>
      <translation>Test de McNemar, qui porte sur les unités où une seule des deux cartes est juste.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Cochran's Q, which tests all maps at once, is {q} ({df} df, {p}).</source>
      <translation>Le Q de Cochran, qui teste toutes les cartes à la fois, vaut {q} ({df} ddl, {p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>{maps} maps were compared on the same {samples} sample units.</source>
      <translation>{maps} cartes ont été comparées sur les mêmes {samples} unités d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Differences in accuracy were estimated as differences of ratios, with linearised variances between plots or polygons ({cite}).</source>
      <translation>Les différences de précision ont été estimées par des différences de ratios, avec des variances linéarisées entre placettes ou polygones ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Differences in accuracy were estimated under the stratified design, with variances that allow for the shared sample ({cite}).</source>
      <translation>Les différences de précision ont été estimées selon le plan stratifié, avec des variances qui tiennent compte de l’échantillon commun ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>The interval of each difference combines stratified score intervals by the method of variance estimates recovery ({cite}).</source>
      <translation>L’intervalle de chaque différence combine des intervalles de score stratifiés par la méthode de récupération des estimations de variance ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>The counts were compared with McNemar's exact test and Cochran's Q ({cite}).</source>
      <translation>Les effectifs ont été comparés par le test exact de McNemar et le Q de Cochran ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P values were adjusted for multiple testing ({cite}).</source>
      <translation>Les valeurs P ont été ajustées pour les tests multiples ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Boyce index</source>
      <translation>Indice de Boyce</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Background predicted</source>
      <translation>Arrière-plan prédit présent</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The binomial test of omission against random points gives {p}.</source>
      <translation>Le test binomial d’omission par rapport à des points aléatoires donne {p}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Assessment of a presence model</source>
      <translation>Évaluation d’un modèle de présence</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The AUC of each model.</source>
      <translation>L’AUC de chaque modèle.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The dashed line is chance.</source>
      <translation>La ligne en tirets représente le hasard.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>AUCs were compared in paired tests, with P values adjusted for their number ({cite}).</source>
      <translation>Les AUC ont été comparées par des tests appariés, avec des valeurs P ajustées selon leur nombre ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Comparison of presence models</source>
      <translation>Comparaison de modèles de présence</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Cross-validation</source>
      <translation>Validation croisée</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Presences: {presences}. Background points: {absences}.</source>
      <translation>Présences : {presences}. Points d’arrière-plan : {absences}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Presences: {presences}. Absences: {absences}.</source>
      <translation>Présences : {presences}. Absences : {absences}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Average precision</source>
      <translation>Précision moyenne (AP)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Brier score</source>
      <translation>Score de Brier</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Higher is better, except for the Brier score.</source>
      <translation>Une valeur plus élevée est meilleure, sauf pour le score de Brier.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The models, on the points that all can use.</source>
      <translation>Les modèles, sur les points utilisables par tous.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>We {cannot_tell} {best} and {other} apart: they rank the presences among the other points in the same way.</source>
      <translation>Il est {cannot_tell} lequel de {best} et {other} est le meilleur : ils classent de la même façon les présences parmi les autres points.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>{best} has the highest AUC, {lead} above that of {other}, but these points give the difference no variance to test it with.</source>
      <translation>{best} a l’AUC la plus élevée, supérieure de {lead} à celle de {other}, mais ces points ne donnent à la différence aucune variance pour la tester.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>We {cannot_tell} which model is best. The AUC of {best} is {lead} above that of {other} ({level} interval {interval}; {p}), which chance could explain.</source>
      <translation>Il est {cannot_tell} quel modèle est le meilleur. L’AUC de {best} dépasse de {lead} celle de {other} (intervalle à {level} : {interval} ; {p}), ce que le hasard pourrait expliquer.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>{best} ranks presences best: its AUC is {lead} above that of {other} ({level} interval {interval}; {p}).</source>
      <translation>{best} classe le mieux les présences : son AUC dépasse de {lead} celle de {other} (intervalle à {level} : {interval} ; {p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Higher AUC</source>
      <translation>AUC la plus élevée</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Differences in AUC, with DeLong's paired test.</source>
      <translation>Différences d’AUC, avec le test apparié de DeLong.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Rule</source>
      <translation>Règle</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Each model at its own threshold, which is on the scale of its scores.</source>
      <translation>Chaque modèle à son propre seuil, exprimé sur l’échelle de ses scores.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>P is that of the binomial test of omission.</source>
      <translation>P est celui du test binomial d’omission.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The mean of each statistic over the folds.</source>
      <translation>La moyenne de chaque statistique sur les plis.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The background was drawn from the map at random, with replacement and in proportion to ground area (seed {seed}).</source>
      <translation>L’arrière-plan a été tiré au hasard sur la carte, avec remise et proportionnellement à la superficie au sol (graine {seed}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The true skill statistic (TSS) was computed ({cite}).</source>
      <translation>Le TSS (true skill statistic) a été calculé ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Sample</source>
      <translation>Échantillon</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Background</source>
      <translation>Arrière-plan</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Points used and left out.</source>
      <translation>Points utilisés et exclus.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>We cannot tell how good the model is: that needs presences and absences.</source>
      <translation>On ne peut pas juger le modèle : il faut pour cela des présences et des absences.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>TSS is {value} in the sample, with no interval under this design.</source>
      <translation>Le TSS vaut {value} dans l’échantillon, sans intervalle avec ce plan.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>The estimated area of presence is {area} ({interval}).</source>
      <translation>La superficie de présence estimée est de {area} ({interval}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>The model predicts {area}.</source>
      <translation>Le modèle prédit {area}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>How much of the presence the model finds.</source>
      <translation>La part des présences que le modèle retrouve.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>How much of the absence it leaves out.</source>
      <translation>La part des absences qu’il écarte.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Positive predictive power</source>
      <translation>Valeur prédictive positive</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>How often a predicted presence is right.</source>
      <translation>La part des présences prédites qui sont justes.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Negative predictive power</source>
      <translation>Valeur prédictive négative</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>How often a predicted absence is right.</source>
      <translation>La part des absences prédites qui sont justes.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>How common presence is.</source>
      <translation>La fréquence de la présence.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Weighted</source>
      <translation>Pondéré</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Sensitivity + specificity − 1; it does not depend on prevalence.</source>
      <translation>Sensibilité + spécificité − 1 ; ne dépend pas de la prévalence.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Agreement beyond chance; it falls when presence is rare.</source>
      <translation>L’accord au-delà du hasard ; il baisse quand la présence est rare.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>In the sample: {tp} true presences (TP), {fp} false presences (FP), {fn} false absences (FN) and {tn} true absences (TN).</source>
      <translation>Dans l’échantillon : {tp} vraies présences (VP), {fp} fausses présences (FP), {fn} fausses absences (FN) et {tn} vraies absences (VN).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Summary of the model.</source>
      <translation>Résumé du modèle.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Share of the background predicted</source>
      <translation>Part de l’arrière-plan prédite présente</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>AUC, the area below, is the chance that a presence outscores a background point.</source>
      <translation>L’AUC, l’aire sous la courbe, est la probabilité qu’une présence ait un score supérieur à celui d’un point d’arrière-plan.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>False positive rate (1 − specificity)</source>
      <translation>Taux de faux positifs (1 − spécificité)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>AUC, the area below, is the chance that a presence outscores an absence.</source>
      <translation>L’AUC, l’aire sous la courbe, est la probabilité qu’une présence ait un score supérieur à celui d’une absence.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The ROC curve of each model.</source>
      <translation>La courbe ROC de chaque modèle.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The ROC curve, with the threshold marked.</source>
      <translation>La courbe ROC, avec le seuil indiqué.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Precision and recall</source>
      <translation>Précision et rappel</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Calibration</source>
      <translation>Calibration</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The continuous Boyce index is {value}.</source>
      <translation>L’indice de Boyce continu vaut {value}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Score, within its range</source>
      <translation>Score, rapporté à sa plage</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Presences ÷ expected</source>
      <translation>Présences ÷ attendues</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>How many more presences there are at each score than chance would put there.</source>
      <translation>Combien de fois plus de présences il y a à chaque score que n’en donnerait le hasard.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The index is the rank correlation along this curve: 1 if it always rises, and about 0 for a random model.</source>
      <translation>L’indice est la corrélation des rangs le long de cette courbe : 1 si elle monte toujours, et environ 0 pour un modèle aléatoire.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The average precision is {value}, where chance gives {chance}.</source>
      <translation>La précision moyenne vaut {value}, contre {chance} pour le hasard.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Recall (sensitivity)</source>
      <translation>Rappel (sensibilité)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Precision (positive predictive power)</source>
      <translation>Précision (valeur prédictive positive)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The precision-recall curve.</source>
      <translation>La courbe précision-rappel.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Average precision is the area below. The dashed line is the sample's prevalence.</source>
      <translation>La précision moyenne est l’aire sous la courbe. La ligne en tirets est la prévalence de l’échantillon.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The Brier score, the mean squared error of the probabilities, is {brier}. Predicting the prevalence everywhere gives {baseline}; lower is better.</source>
      <translation>Le score de Brier, l’erreur quadratique moyenne des probabilités, vaut {brier}. Prédire partout la prévalence donne {baseline} ; une valeur plus faible est meilleure.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Predicted probability</source>
      <translation>Probabilité prédite</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Observed frequency</source>
      <translation>Fréquence observée</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>A calibrated model follows the diagonal, if the sample has the prevalence of the study area. The score that was read as certainty: {scales}.</source>
      <translation>Un modèle calibré suit la diagonale, si l’échantillon a la prévalence de la zone d’étude. Score interprété comme la certitude : {scales}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The frequency of presence in each tenth of the probability scale.</source>
      <translation>La fréquence de présence dans chaque dixième de l’échelle de probabilité.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The points of the calibration plot.</source>
      <translation>Les points du graphique de calibration.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Presence-background AUC</source>
      <translation>AUC présence/arrière-plan</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The model identifies presence better than chance: {estimate}.</source>
      <translation>Le modèle identifie la présence mieux que le hasard : {estimate}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The model does worse than chance: {estimate}.</source>
      <translation>Le modèle fait moins bien que le hasard : {estimate}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>We cannot tell whether the model does better than chance: {estimate}.</source>
      <translation>On ne peut pas dire si le modèle fait mieux que le hasard : {estimate}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>{statistic} is {value} ({level} interval {interval}), where chance gives {chance}</source>
      <translation>{statistic} de {value} (intervalle à {level} : {interval}), là où le hasard donne {chance}</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>As given</source>
      <translation>Valeur donnée</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Maximum TSS</source>
      <translation>TSS maximal</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Equal sensitivity and specificity</source>
      <translation>Sensibilité et spécificité égales</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>10th percentile of the presences</source>
      <translation>10e centile des présences</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Minimum of the presences</source>
      <translation>Minimum des présences</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>A score of {threshold} or more counts as presence, by the rule “{rule}”.</source>
      <translation>Un score de {threshold} ou plus compte comme une présence, selon la règle « {rule} ».</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>A score of {threshold} or more counts as presence, as given.</source>
      <translation>Un score de {threshold} ou plus compte comme une présence, selon le seuil indiqué.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Over {count} folds, the mean AUC is {auc} and the mean TSS is {tss}.</source>
      <translation>Sur {count} plis, l’AUC moyenne vaut {auc} et le TSS moyen {tss}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The area under the ROC curve (AUC) and its variance were unweighted ({cite}).</source>
      <translation>L’aire sous la courbe ROC (AUC) et sa variance n’ont pas été pondérées ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The continuous Boyce index used 100 moving windows, each a tenth of the range of the scores ({cite}).</source>
      <translation>L’indice de Boyce continu a utilisé 100 fenêtres glissantes, chacune d’un dixième de la plage des scores ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Omission was tested against the share of the background predicted, with a one-sided binomial test ({cite}).</source>
      <translation>L’omission a été comparée à la part de l’arrière-plan prédite présente, par un test binomial unilatéral ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The pooled threshold was chosen on the points that test it.</source>
      <translation>Le seuil global a été choisi sur les points qui servent à le tester.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The threshold of each fold was chosen on the other folds.</source>
      <translation>Le seuil de chaque pli a été choisi sur les autres plis.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Presences</source>
      <translation>Présences</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Absences</source>
      <translation>Absences</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Threshold</source>
      <translation>Seuil</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Omission is the share of presences below the threshold. P tests whether random points would be predicted as often; it is optimistic at a threshold chosen from the same presences.</source>
      <translation>L’omission est la part des présences sous le seuil. P teste si des points aléatoires seraient prédits aussi souvent ; il est optimiste à un seuil choisi sur ces présences.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The sample at the usual thresholds. The one in bold is used.</source>
      <translation>L’échantillon aux seuils usuels. Celui en gras est utilisé.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The sample units of each group, unweighted, at the threshold of the whole sample.</source>
      <translation>Les unités d’échantillonnage de chaque groupe, sans pondération, au seuil de l’échantillon entier.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The model in each group</source>
      <translation>Le modèle dans chaque groupe</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Scores and thresholds</source>
      <translation>Scores et seuils</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Mean</source>
      <translation>Moyenne</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>SD</source>
      <translation>Écart type</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Each fold. Unless a threshold is given, the other folds choose it.</source>
      <translation>Chaque pli. Si aucun seuil n’est donné, il est choisi sur les autres plis.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Fold</source>
      <translation>Pli</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The folds test the model itself only if it was fitted without the fold that it scores.</source>
      <translation>Les plis ne testent le modèle lui-même que s’il a été ajusté sans le pli auquel il attribue des scores.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The statistics of the sample against the threshold.</source>
      <translation>Les statistiques de l’échantillon en fonction du seuil.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The sample at a few thresholds.</source>
      <translation>L’échantillon à quelques seuils.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>PPV and NPV are the predictive powers.</source>
      <translation>VPP et VPN sont les valeurs prédictives.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Only {shown} of the {count} pairs are shown. The results file has them all.</source>
      <translation>Seules {shown} des {count} paires sont affichées. Le fichier de résultats les contient toutes.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>The adjusted P allows for the number of pairs tested, by Holm's method.</source>
      <translation>Le P ajusté tient compte du nombre de paires testées, par la méthode de Holm.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>We cannot tell whether the kappas differ: they have no variance to test with.</source>
      <translation>On ne peut pas dire si les kappas diffèrent : ils n’ont pas de variance permettant un test.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>We {cannot_tell} which kappa is highest: no two differ by more than chance could explain (smallest adjusted {p}).</source>
      <translation>Il est {cannot_tell} quel kappa est le plus élevé : aucun écart ne dépasse ce que le hasard peut expliquer (plus petite valeur ajustée : {p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>{name} has the highest kappa, {kappa}, by more than chance could explain ({p}).</source>
      <translation>{name} a le kappa le plus élevé, {kappa}, avec un écart que le hasard n’explique pas ({p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Some kappas differ ({p}), but we cannot tell which is highest: {name} leads with {kappa}, and is not clearly ahead of all the others.</source>
      <translation>Certains kappas diffèrent ({p}), mais on ne peut pas dire lequel est le plus élevé : {name} est en tête avec {kappa}, sans devancer nettement tous les autres.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>These kappas have a variance of zero, or none: {labels}. That happens with no errors, one class only, a stratum of one sample unit, or a census, and does not mean certainty. They cannot be tested against chance or pooled, and their pairs look too precise.</source>
      <translation>Ces kappas ont une variance nulle ou indéfinie : {labels}. Cela arrive en l’absence d’erreurs, avec une seule classe, une strate d’une seule unité d’échantillonnage ou une référence exhaustive, et ne signifie pas une certitude. Ils ne peuvent être ni testés contre le hasard ni combinés, et leurs comparaisons paraissent trop précises.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Each kappa, with its {level} interval.</source>
      <translation>Chaque kappa, avec son intervalle à {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>The dashed line is the common kappa.</source>
      <translation>La ligne en tirets est le kappa commun.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Better than chance?</source>
      <translation>Mieux que le hasard ?</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Analysis</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Variance</source>
      <translation>Variance</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, one-sided</source>
      <translation>P unilatéral</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Each kappa against chance.</source>
      <translation>Chaque kappa comparé au hasard.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, two-sided</source>
      <translation>P bilatéral</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Each pair of kappas.</source>
      <translation>Chaque paire de kappas.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>The common kappa, which weights each by its precision, is {kappa} (standard error {se}). The test that all are equal gives χ² = {statistic} ({df} df, {p}).</source>
      <translation>Le kappa commun, qui pondère chacun par l’inverse de sa variance, vaut {kappa} (erreur type {se}). Le test de leur égalité donne χ² = {statistic} ({df} ddl, {p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Times best, of {count} distinct criteria</source>
      <translation>Premières places, sur {count} critères distincts</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Every statistic side by side, the best in bold.</source>
      <translation>Toutes les statistiques côte à côte, la meilleure valeur en gras.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Bold says which value is best, not that the difference is more than chance. Only the rows marked *, here and for each class, are counted, because the others restate them. A test is n/a where the design does not support it; that of symmetry needs independent points with equal probabilities.</source>
      <translation>Le gras indique la meilleure valeur, et non que la différence dépasse le hasard. Seules les lignes marquées d’un *, ici et pour chaque classe, sont comptées, car les autres en reprennent l’information. Un test est noté n.d. quand le plan ne le permet pas ; celui de symétrie nécessite des points indépendants à probabilités égales.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Its confidence interval</source>
      <translation>Son intervalle de confiance</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>The same for each class.</source>
      <translation>De même pour chaque classe.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>A mapped share above the reference share means that the class is overmapped.</source>
      <translation>Une part cartographiée supérieure à la part de référence signifie que la carte surestime la classe.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>With so many analyses, each class's values are left out of this page.</source>
      <translation>Avec autant d’analyses, les valeurs par classe ne figurent pas sur cette page.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, accuracy above that rate (one-sided)</source>
      <translation>P, précision supérieure à ce taux (unilatéral)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, kappa above chance (one-sided)</source>
      <translation>P, kappa supérieur au hasard (unilatéral)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, difference from the highest (adjusted)</source>
      <translation>P, différence avec le plus élevé (ajusté)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Quantity disagreement</source>
      <translation>Désaccord de quantité</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Allocation disagreement</source>
      <translation>Désaccord d’allocation</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, symmetry of the errors (McNemar–Bowker)</source>
      <translation>P, symétrie des erreurs (McNemar–Bowker)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Gwet's AC1, from the counts</source>
      <translation>AC1 de Gwet, d’après les effectifs</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Matthews correlation, from the counts</source>
      <translation>Corrélation de Matthews, d’après les effectifs</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Mapped share</source>
      <translation>Part cartographiée</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Reference share</source>
      <translation>Part de référence</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Mapped area ({unit})</source>
      <translation>Superficie cartographiée ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Error-adjusted area ({unit})</source>
      <translation>Superficie corrigée des erreurs ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Observed against mapped</source>
      <translation>Observé et cartographié</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Mean and total</source>
      <translation>Moyenne et total</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Error by range of values</source>
      <translation>Erreur par plage de valeurs</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Without weights</source>
      <translation>Sans pondération</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Accuracy of a continuous map</source>
      <translation>Précision d’une carte continue</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map's RMSE is {rmse}, and R² is {r2}.</source>
      <translation>La RMSE de la carte vaut {rmse}, et le R² {r2}.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>At the sample units, the RMSE is {rmse}, and R² is {r2}.</source>
      <translation>Aux unités d’échantillonnage, la RMSE vaut {rmse}, et le R² {r2}.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>It overestimates by {size} on average.</source>
      <translation>La carte surestime de {size} en moyenne.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>It underestimates by {size} on average.</source>
      <translation>La carte sous-estime de {size} en moyenne.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The mean error of {bias} does not differ significantly from 0.</source>
      <translation>L’erreur moyenne de {bias} ne diffère pas significativement de 0.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Bias, or mean error</source>
      <translation>Biais, ou erreur moyenne</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Mean absolute error, MAE</source>
      <translation>Erreur absolue moyenne, MAE</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Root mean square error, RMSE</source>
      <translation>Racine de l’erreur quadratique moyenne, RMSE</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>An error is the map's value minus the reference value. R² is 1 − MSE ÷ the variance of the reference, not the squared correlation, so bias lowers it.</source>
      <translation>Une erreur est la valeur de la carte moins la valeur de référence. Le R² vaut 1 − MSE ÷ la variance de la référence, et non le carré de la corrélation : un biais le fait donc baisser.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The RMSE is {share} of the mean reference value.</source>
      <translation>La RMSE représente {share} de la valeur de référence moyenne.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Errors of the map.</source>
      <translation>Erreurs de la carte.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Errors at the sample units.</source>
      <translation>Erreurs aux unités d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>A random {shown} of the {count} rows are shown.</source>
      <translation>{shown} des {count} lignes, prises au hasard, sont affichées.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Mapped value</source>
      <translation>Valeur cartographiée</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Reference value</source>
      <translation>Valeur de référence</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map underestimates the points above the dashed 1:1 line.</source>
      <translation>La carte sous-estime les points situés au-dessus de la droite 1:1 en tirets.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Estimated from the sample</source>
      <translation>Estimation d’après l’échantillon</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Reference, at the sample</source>
      <translation>Référence, sur l’échantillon</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The whole map</source>
      <translation>La carte entière</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map, adjusted for its bias</source>
      <translation>La carte, corrigée de son biais</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map, from its values at the sample</source>
      <translation>La carte, d’après ses valeurs sur l’échantillon</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>A total is the mean times the area in hectares, so it has a meaning only for values per hectare.</source>
      <translation>Un total est la moyenne multipliée par la superficie en hectares : il n’a donc de sens que pour des valeurs par hectare.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map covers {area}.</source>
      <translation>La carte couvre {area}.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The adjusted estimate uses both the map and the sample.</source>
      <translation>L’estimation corrigée utilise à la fois la carte et l’échantillon.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map beside the sample's estimate.</source>
      <translation>La carte et l’estimation issue de l’échantillon.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>{low:.10g} to &lt; {high:.10g}</source>
      <translation>{low:.10g} à &lt; {high:.10g}</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>By reference value, even an unbiased model overestimates low values and underestimates high ones. A steep fall at the top suggests that the map saturates.</source>
      <translation>Par valeur de référence, même un modèle sans biais surestime les valeurs faibles et sous-estime les valeurs élevées. Une forte chute aux plus hautes valeurs suggère que la carte sature.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Bias by reference value, with {level} intervals.</source>
      <translation>Biais par valeur de référence, avec les intervalles à {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>A range with few units has no interval.</source>
      <translation>Une plage ayant peu d’unités n’a pas d’intervalle.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Bias</source>
      <translation>Biais</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>{value}: the errors in each range.</source>
      <translation>{value} : les erreurs dans chaque plage.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>MAE</source>
      <translation>MAE</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>RMSE</source>
      <translation>RMSE</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Weighted kappa counts an error by how many classes it spans.</source>
      <translation>Le kappa pondéré compte une erreur selon le nombre de classes d’écart.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Agreement of the classes between the breaks.</source>
      <translation>Accord des classes définies par les bornes.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Counts of the plots' points.</source>
      <translation>Effectifs des points des placettes.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Counts of sample units.</source>
      <translation>Effectifs d’unités d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Estimated shares of the area.</source>
      <translation>Parts estimées de la superficie.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Rows</source>
      <translation>Lignes</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Errors were the mapped values minus the reference values.</source>
      <translation>Les erreurs étaient les valeurs cartographiées moins les valeurs de référence.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The sample unit was a polygon, compared with the mean of the cells within it.</source>
      <translation>L’unité d’échantillonnage était un polygone, comparé à la moyenne des cellules qu’il contient.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Means were weighted by the design, with linearised variances ({cite}).</source>
      <translation>Les moyennes ont été pondérées selon le plan, avec des variances linéarisées ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Means were not weighted, and variances assume simple random sampling ({cite}).</source>
      <translation>Les moyennes n’ont pas été pondérées, et les variances supposent un échantillonnage aléatoire simple ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The {level} confidence intervals use Student's t, widened for skewness by twice the first term of its Edgeworth expansion ({cite}), on the log scale for MAE and RMSE.</source>
      <translation>Les intervalles de confiance à {level} utilisent le t de Student, élargi pour l’asymétrie de deux fois le premier terme de son développement d’Edgeworth ({cite}), en échelle logarithmique pour la MAE et la RMSE.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>That of R² combines the limits of the MSE and of the variance ({cite}).</source>
      <translation>Celui du R² combine les bornes de la MSE et de la variance ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The adjusted mean is the map's mean less its bias (a difference estimator).</source>
      <translation>La moyenne corrigée est la moyenne de la carte moins son biais (estimateur par la différence).</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Weighted kappa follows {cite}.</source>
      <translation>Le kappa pondéré suit {cite}.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Plots</source>
      <translation>Placettes</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Stratum</source>
      <translation>Strate</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The first {shown} of {count} strata. The results file lists them all.</source>
      <translation>Les {shown} premières strates sur {count}. Le fichier de résultats les contient toutes.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The strata that weight the sample.</source>
      <translation>Les strates qui pondèrent l’échantillon.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>A polygon is listed under each class that it covers.</source>
      <translation>Un polygone figure sous chaque classe qu’il couvre.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>known</source>
      <translation>connue</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Each unit had its own weight, from a field of the sample.</source>
      <translation>Chaque unité avait son propre poids, issu d’un champ de l’échantillon.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/design.py" />
      <source>Of {total} rows, {count} were left out ({reasons}).</source>
      <translation>
        <numerusform>Sur {total} lignes, {count} a été exclue ({reasons}).</numerusform>
        <numerusform>Sur {total} lignes, {count} ont été exclues ({reasons}).</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>There was no nonresponse.</source>
      <translation>Il n’y a pas eu de non-réponse.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Nonresponse was treated as random within each stratum.</source>
      <translation>La non-réponse a été traitée comme aléatoire dans chaque strate.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Variances were those of Card's estimator ({cite}).</source>
      <translation>Les variances sont celles de l’estimateur de Card ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Standard errors and intervals used the differences between successive units along that curve ({cite}), so they are usually smaller than those for random selection.</source>
      <translation>Les erreurs types et les intervalles ont utilisé les différences entre unités successives le long de cette courbe ({cite}) : ils sont donc en général plus petits que pour une sélection aléatoire.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample was topped up according to its first labels. To avoid bias, each of those was weighted by the sample size that would have resulted had it agreed with the map.</source>
      <translation>L’échantillon a été complété d’après ses premières étiquettes. Pour éviter un biais, chacune d’elles a été pondérée selon la taille d’échantillon qui aurait été obtenue si elle avait concordé avec la carte.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The finite-population correction was applied to the standard errors.</source>
      <translation>La correction pour population finie a été appliquée aux erreurs types.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Strata with no sample units were not assessed; the estimates cover {share} of the area.</source>
      <translation>Les strates sans unité d’échantillonnage n’ont pas été évaluées ; les estimations couvrent {share} de la superficie.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The {level} confidence intervals are stratified score intervals ({cite}).</source>
      <translation>Les intervalles de confiance à {level} sont des intervalles de score stratifiés ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>They use the effective number of sample units ({cite}).</source>
      <translation>Ils utilisent le nombre effectif d’unités d’échantillonnage ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>For a ratio or a difference, those of its two totals were combined by the method of variance estimates recovery ({cite}).</source>
      <translation>Pour un ratio ou une différence, ceux de ses deux totaux ont été combinés par la méthode de récupération des estimations de variance ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>In each region, the estimated shares were multiplied by its known area (a ratio estimator), and the whole area's estimates are the sums over the regions.</source>
      <translation>Dans chaque région, les parts estimées ont été multipliées par sa superficie connue (estimateur par le ratio), et les estimations de la zone entière sont les sommes sur les régions.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Regions or groups were estimated as domains of the same design.</source>
      <translation>Les régions ou les groupes ont été estimés comme des domaines d’un même plan d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Areas were measured in the map's own projection, which is within 0.5% of ground area.</source>
      <translation>Les superficies ont été mesurées dans la projection de la carte, qui s’écarte de 0.5 % au plus de la superficie au sol.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Areas were measured on the ellipsoid.</source>
      <translation>Les superficies ont été mesurées sur l’ellipsoïde.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Areas were taken as supplied.</source>
      <translation>Les superficies ont été reprises telles que fournies.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample unit was a plot, whose value was the mean of its points.</source>
      <translation>L’unité d’échantillonnage était une placette, dont la valeur était la moyenne de ses points.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample unit was a polygon, whose area formed one cluster.</source>
      <translation>L’unité d’échantillonnage était un polygone, dont la surface formait une grappe.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample unit was an area, for which a cover fraction was recorded.</source>
      <translation>L’unité d’échantillonnage était une surface, pour laquelle une fraction de couvert a été relevée.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample unit was a record of a table.</source>
      <translation>L’unité d’échantillonnage était un enregistrement d’une table.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample unit was a point or cell.</source>
      <translation>L’unité d’échantillonnage était un point ou une cellule.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The selection was not recorded, and a probability sample was assumed.</source>
      <translation>Le mode de sélection n’a pas été enregistré, et l’échantillon a été supposé probabiliste.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample was declared to be simple random.</source>
      <translation>L’échantillon a été déclaré aléatoire simple.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample was declared to be a probability sample with this design.</source>
      <translation>L’échantillon a été déclaré probabiliste, avec ce plan.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Units were selected on a systematic grid with a random start.</source>
      <translation>Les unités ont été sélectionnées sur une grille systématique à origine aléatoire.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Units were selected with equal probability within each stratum, and spatially balanced along a space-filling curve.</source>
      <translation>Les unités ont été sélectionnées à probabilités égales dans chaque strate, et spatialement équilibrées le long d’une courbe de remplissage de l’espace.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Units were selected at random along lines.</source>
      <translation>Les unités ont été sélectionnées au hasard le long de lignes.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Units were selected by simple random sampling.</source>
      <translation>Les unités ont été sélectionnées par échantillonnage aléatoire simple.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Units were selected by stratified random sampling.</source>
      <translation>Les unités ont été sélectionnées par échantillonnage aléatoire stratifié.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The random seed was {seed}.</source>
      <translation>La graine aléatoire était {seed}.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>No random seed was recorded.</source>
      <translation>Aucune graine aléatoire n’a été enregistrée.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The {units} units used formed one stratum.</source>
      <translation>Les {units} unités utilisées formaient une seule strate.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The units used lay in {strata} strata ({allocation}).</source>
      <translation>Les unités utilisées se répartissaient en {strata} strates ({allocation}).</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The units used lay in {strata} strata, with {low} to {high} in each.</source>
      <translation>Les unités utilisées se répartissaient en {strata} strates, à raison de {low} à {high} par strate.</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Table {number}.</source>
      <translation>Tableau {number}.</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Figures need the Python package matplotlib, which is not available ({cause}). Windows: run OSGeo4W Setup and add python3-matplotlib. Debian or Ubuntu: sudo apt install python3-matplotlib. Conda: conda install matplotlib-base. Elsewhere: run 'python3 -m pip install matplotlib' with the Python of QGIS. Then restart QGIS.</source>
      <translation>Les figures nécessitent le paquet Python matplotlib, qui n’est pas disponible ({cause}). Windows : lancez OSGeo4W Setup et ajoutez python3-matplotlib. Debian ou Ubuntu : sudo apt install python3-matplotlib. Conda : conda install matplotlib-base. Ailleurs : exécutez 'python3 -m pip install matplotlib' avec le Python de QGIS. Redémarrez ensuite QGIS.</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Figure {number}.</source>
      <translation>Figure {number}.</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>en-GB</source>
      <translation>fr</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>A report is an HTML file, so its name must end in .html; got “{name}”.</source>
      <translation>Un rapport est un fichier HTML, son nom doit donc se terminer par .html ; nom reçu : « {name} ».</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Notes</source>
      <translation>Remarques</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Software</source>
      <translation>Logiciel</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Inputs and settings</source>
      <translation>Entrées et paramètres</translation>
    </message>
    <message>
      <location filename="../core/report/estimate_table.py" />
      <source>Only the whole area is shown. The saved tables have every region.</source>
      <translation>Seule la zone entière est affichée. Les tables enregistrées contiennent toutes les régions.</translation>
    </message>
    <message>
      <location filename="../core/report/estimate_table.py" />
      <source>Conventional margin</source>
      <translation>Marge classique</translation>
    </message>
    <message>
      <location filename="../core/report/formats.py" />
      <source>1,000</source>
      <translation>1 000</translation>
    </message>
    <message>
      <location filename="../core/report/formats.py" />
      <source>{level} interval</source>
      <translation>Intervalle à {level}</translation>
    </message>
    <message>
      <location filename="../core/report/formats.py" />
      <source>{low} to {high}</source>
      <translation>{low} à {high}</translation>
    </message>
    <message>
      <location filename="../core/report/formats.py" />
      <source>acres</source>
      <translation>acres</translation>
    </message>
    <message>
      <location filename="../core/report/formats.py" />
      <source>Area ({unit})</source>
      <translation>Superficie ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/heatmap.py" />
      <source>Map</source>
      <translation>Carte</translation>
    </message>
    <message>
      <location filename="../core/report/heatmap.py" />
      <source>{rows} (rows) / {columns} (columns)</source>
      <translation>{rows} (lignes) / {columns} (colonnes)</translation>
    </message>
    <message>
      <location filename="../core/report/heatmap.py" />
      <source>Amount</source>
      <translation>Quantité</translation>
    </message>
    <message>
      <location filename="../core/report/heatmap.py" />
      <source>A matrix of {count} classes does not fit a page, so only its largest errors are listed. The results file holds all of it.</source>
      <translation>Une matrice de {count} classes ne tient pas sur une page, seules ses plus grandes erreurs sont donc listées. Le fichier de résultats la contient en entier.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Margin by sample size</source>
      <translation>Marge selon la taille de l’échantillon</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Sample size by method</source>
      <translation>Taille de l’échantillon par méthode</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Method</source>
      <translation>Méthode</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Precision</source>
      <translation>Marge</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The method in bold sets the total.</source>
      <translation>La méthode en gras fixe le total.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The total was given, so none of these sets it.</source>
      <translation>Le total a été donné, aucune de ces méthodes ne le fixe donc.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The methods answer different questions, so their sizes differ</source>
      <translation>Les méthodes répondent à des questions différentes, d’où des tailles différentes</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>This plan</source>
      <translation>Ce plan</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Expected margin of overall accuracy against sample size</source>
      <translation>Marge attendue sur la précision globale selon la taille de l’échantillon</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Expected margin of the target class's area against sample size</source>
      <translation>Marge attendue sur la superficie de la classe cible selon la taille de l’échantillon</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>{caption}, in the region where it is widest</source>
      <translation>{caption}, dans la région où elle est la plus large</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Overall accuracy within ±{margin} points, with a minimum in every class</source>
      <translation>Précision globale à ±{margin} points, avec un minimum dans chaque classe</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>One class's area</source>
      <translation>Superficie d’une classe</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The target class's area within {area}</source>
      <translation>Superficie de la classe cible à {area} près</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Cochran and Olofsson</source>
      <translation>Cochran et Olofsson</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>A standard error of {se} points for overall accuracy, under Neyman allocation</source>
      <translation>Une erreur type de {se} points sur la précision globale, avec l’allocation de Neyman</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Binomial</source>
      <translation>Binomiale</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Overall accuracy within ±{margin} points, from a simple random sample</source>
      <translation>Précision globale à ±{margin} points, avec un échantillon aléatoire simple</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Multinomial</source>
      <translation>Multinomiale</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Every class's share within ±{margin} points at once, given the largest class</source>
      <translation>Les parts de toutes les classes à ±{margin} points à la fois, compte tenu de la plus grande classe</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Multinomial, worst case</source>
      <translation>Multinomiale, pire cas</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Every class's share within ±{margin} points at once, if one covers half the map</source>
      <translation>Les parts de toutes les classes à ±{margin} points à la fois, si l’une couvre la moitié de la carte</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Multinomial, per class</source>
      <translation>Multinomiale, par classe</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Every class's share within its own margin at once</source>
      <translation>Les parts de toutes les classes à la fois, chacune avec sa propre marge</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Thompson</source>
      <translation>Thompson</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Every class's share within ±{margin} points at once, whatever the shares</source>
      <translation>Les parts de toutes les classes à ±{margin} points à la fois, quelles que soient ces parts</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Rule of thumb</source>
      <translation>Règle empirique</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>50 in each class, or 75 (up to 100 is advised) with over 12 classes</source>
      <translation>50 par classe, ou 75 (jusqu’à 100 conseillés) au-delà de 12 classes</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>for comparison</source>
      <translation>pour comparaison</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Design</source>
      <translation>Plan de tirage</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Setting</source>
      <translation>Réglage</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Sample units needed</source>
      <translation>Unités d’échantillonnage nécessaires</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Smallest class sample, out of {total}</source>
      <translation>Plus petit effectif d’une classe, sur {total}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The design in bold is this plan's.</source>
      <translation>Le plan en gras est celui qui est retenu.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Substrata save labels where errors gather at edges, and cost a few more where errors are scattered at random.</source>
      <translation>Les sous-strates économisent des étiquettes quand les erreurs se concentrent en bordure, et en coûtent un peu plus quand elles sont dispersées au hasard.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Designs with the same precision</source>
      <translation>Plans donnant la même marge</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Allocations compared</source>
      <translation>Comparaison des allocations</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>For the target class</source>
      <translation>Pour la classe cible</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Substrata by edge density</source>
      <translation>Sous-strates par densité de bordures</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Equal</source>
      <translation>Égale</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Proportional</source>
      <translation>Proportionnelle</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Minimum, then proportional</source>
      <translation>Minimum, puis proportionnelle</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Neyman</source>
      <translation>Neyman</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Sample units, out of {total}</source>
      <translation>Unités d’échantillonnage, sur {total}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Expected standard errors of overall and user's accuracy (percentage points)</source>
      <translation>Erreurs types attendues de la précision globale et de la précision de l’utilisateur (points de pourcentage)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>“n/a” marks an allocation that leaves a class with fewer than 2 units.</source>
      <translation>« n.d. » signale une allocation qui laisse moins de 2 unités à une classe.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Expected standard errors of producer's accuracy (percentage points)</source>
      <translation>Erreurs types attendues de la précision du producteur (points de pourcentage)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Expected standard errors: {what}</source>
      <translation>Erreurs types attendues : {what}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Areas and producer's accuracies depend on where the errors go. Each class's errors are assumed to go to the other classes in proportion to their areas.</source>
      <translation>Les superficies et les précisions du producteur dépendent de la destination des erreurs. On suppose que les erreurs de chaque classe vont aux autres classes en proportion de leurs superficies.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The target class is missed as often as its producer's accuracy says.</source>
      <translation>La classe cible est manquée aussi souvent que l’indique sa précision du producteur.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Share (points)</source>
      <translation>Part (points)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Margin of the target class's area (% of that area)</source>
      <translation>Marge sur la superficie de la classe cible (% de celle-ci)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Margin (percentage points)</source>
      <translation>Marge (points de pourcentage)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Conventional (z × SE)</source>
      <translation>Classique (z × ET)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Half the width of the interval</source>
      <translation>Demi-largeur de l’intervalle</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Margins are conventional: z × SE at {level} confidence. For a rare class, the interval that the assessment will show is wider.</source>
      <translation>Les marges sont classiques : z × ET au niveau de confiance de {level}. Pour une classe rare, l’intervalle que donnera l’évaluation est plus large.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>A margin is half the width of the {level} interval that the assessment will show.</source>
      <translation>Une marge est la demi-largeur de l’intervalle à {level} que donnera l’évaluation.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Sample plan</source>
      <translation>Plan d’échantillonnage</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Sample sizes follow the binomial and stratified formulas of {cite}, with standard errors anticipated from the expected error matrix.</source>
      <translation>Les tailles d’échantillon suivent les formules binomiale et stratifiée de {cite}, avec des erreurs types anticipées d’après la matrice de confusion attendue.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Multinomial sizes follow {cite}.</source>
      <translation>Les tailles multinomiales suivent {cite}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Strata nest in regions, each of which is planned separately.</source>
      <translation>Les strates sont emboîtées dans des régions, dont chacune est planifiée séparément.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Margins are z times the anticipated standard error.</source>
      <translation>Les marges valent z fois l’erreur type anticipée.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Margins are half-widths of stratified score intervals ({cite}).</source>
      <translation>Les marges sont les demi-largeurs d’intervalles de score stratifiés ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Type of margin</source>
      <translation>Type de marge</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Expected user's accuracy</source>
      <translation>Précision de l’utilisateur attendue</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Expected user's accuracy of {name}</source>
      <translation>Précision de l’utilisateur attendue pour {name}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Margin of the share of {name}</source>
      <translation>Marge sur la part de la classe {name}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Expected producer's accuracy of the target class</source>
      <translation>Précision du producteur attendue pour la classe cible</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Finite population</source>
      <translation>Population finie</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>These {total} sample units leave a class with none.</source>
      <translation>Avec ces {total} unités d’échantillonnage, une classe n’en reçoit aucune.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Label {total} sample units. Expect overall accuracy to within {margin} percentage points in every region, at {level} confidence.</source>
      <translation>Étiquetez {total} unités d’échantillonnage. La précision globale devrait être connue à {margin} points de pourcentage près dans chaque région, au niveau de confiance de {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Label {total} sample units. Expect the area of the class {name} to within {margin} in every region where it is mapped, at {level} confidence.</source>
      <translation>Étiquetez {total} unités d’échantillonnage. La superficie de la classe {name} devrait être connue à {margin} près dans chaque région où elle est cartographiée, au niveau de confiance de {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Label {total} sample units. Expect overall accuracy to within {margin} percentage points, at {level} confidence.</source>
      <translation>Étiquetez {total} unités d’échantillonnage. La précision globale devrait être connue à {margin} points de pourcentage près, au niveau de confiance de {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Label {total} sample units. Expect the area of the class {name} to within {margin}, at {level} confidence.</source>
      <translation>Étiquetez {total} unités d’échantillonnage. La superficie de la classe {name} devrait être connue à {margin} près, au niveau de confiance de {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Expected margin</source>
      <translation>Marge attendue</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Share of the map</source>
      <translation>Part de la carte</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Overall accuracy (points)</source>
      <translation>Précision globale (points)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>not mapped</source>
      <translation>non cartographiée</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Area of the target class</source>
      <translation>Superficie de la classe cible</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Sample units in each region</source>
      <translation>Unités d’échantillonnage par région</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Share of the region</source>
      <translation>Part de la région</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Sample units in each stratum</source>
      <translation>Unités d’échantillonnage par strate</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Strata by region</source>
      <translation>Strates par région</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>User's accuracy (points)</source>
      <translation>Précision de l’utilisateur (points)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>These depend on the expected accuracies: a worse map gives wider margins.</source>
      <translation>Ces marges reposent sur les précisions attendues : une carte moins bonne donne des marges plus larges.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Sample units in each class</source>
      <translation>Unités d’échantillonnage par classe</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Only a raster's classes can be split by what surrounds each cell. Here the strata are the classes, and only the allocation is made for the target class.</source>
      <translation>Seules les classes d’un raster peuvent être subdivisées selon le voisinage de chaque cellule. Ici, les strates sont les classes, et seule l’allocation est adaptée à la classe cible.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Errors gather at class edges, so classes are split by edge density: an index of how many nearby cells differ in class, weighted towards the nearest.</source>
      <translation>Les erreurs se concentrent en bordure des classes, qui sont donc subdivisées selon la densité de bordures : un indice du nombre de cellules voisines de classes différentes, avec plus de poids pour les plus proches.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Errors gather at a class's edges, so classes are split by the share of the target class nearby: a weighted mean over the 3 × 3, 9 × 9 and 27 × 27 cells around.</source>
      <translation>Les erreurs se concentrent en bordure d’une classe, les classes sont donc subdivisées selon la part de la classe cible à proximité : une moyenne pondérée sur les 3 × 3, 9 × 9 et 27 × 27 cellules environnantes.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>That value is averaged with the probability raster.</source>
      <translation>Cette valeur est moyennée avec le raster de probabilité.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>That value is averaged with the evidence of the second map.</source>
      <translation>Cette valeur est moyennée avec l’information de la seconde carte.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>The forecast takes the error rates seen so far, smoothed so that a stratum with no error yet still gets labels. It assumes random selection, so the margins of a balanced sample are usually smaller. Draw from this plan's table of counts, which stores the weights that keep the estimates unbiased. A sample can be topped up in this way once.</source>
      <translation>La prévision reprend les taux d’erreur observés jusqu’ici, lissés pour qu’une strate encore sans erreur reçoive aussi des étiquettes. Elle suppose une sélection aléatoire : les marges d’un échantillon équilibré sont donc en général plus petites. Tirez à partir de la table des effectifs de ce plan, qui contient les poids gardant les estimations sans biais. Un échantillon ne peut être complété ainsi qu’une fois.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Target precision</source>
      <translation>Marge visée</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Sample units not used</source>
      <translation>Unités d’échantillonnage non utilisées</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>What more labels would give</source>
      <translation>Ce qu’apporteraient plus d’étiquettes</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>More labels</source>
      <translation>Étiquettes en plus</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Label the units that have no label yet ({waiting}), and new ones ({new}).</source>
      <translation>Étiquetez les unités encore sans étiquette ({waiting}), et de nouvelles ({new}).</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/planning/top_up.py" />
      <source>Draw and label {new} more sample units.</source>
      <translation>
        <numerusform>Tirez et étiquetez {new} unité d’échantillonnage de plus.</numerusform>
        <numerusform>Tirez et étiquetez {new} unités d’échantillonnage de plus.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/planning/top_up.py" />
      <source>Label the {waiting} units that have no label yet. No new ones are needed.</source>
      <translation>
        <numerusform>Étiquetez {waiting} unité encore sans étiquette. Il n’en faut pas de nouvelles.</numerusform>
        <numerusform>Étiquetez les {waiting} unités encore sans étiquette. Il n’en faut pas de nouvelles.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>No more labels are needed.</source>
      <translation>Aucune autre étiquette n’est nécessaire.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>The margin of overall accuracy is now {now}.</source>
      <translation>La marge sur la précision globale est actuellement de {now}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>The margin of the area of the class “{name}” is now {now}.</source>
      <translation>La marge sur la superficie de la classe « {name} » est actuellement de {now}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Expect it to become {after}.</source>
      <translation>Elle devrait passer à {after}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>These margins are of all regions together.</source>
      <translation>Ces marges sont celles de l’ensemble des régions.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>{margin} percentage points</source>
      <translation>{margin} points de pourcentage</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Margin of the target class's area</source>
      <translation>Marge sur la superficie de la classe cible</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Labelled</source>
      <translation>Étiquetés</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>To draw</source>
      <translation>À tirer</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Expected</source>
      <translation>Attendue</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Correct</source>
      <translation>Justes</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Of the target class</source>
      <translation>De la classe cible</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Not yet labelled</source>
      <translation>À étiqueter</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Give this sample and the table of counts to “Draw a sample”, which adds the points.</source>
      <translation>Donnez cet échantillon et la table des effectifs à « Tirer un échantillon », qui ajoute les points.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Expected margin against labels added</source>
      <translation>Marge attendue selon le nombre d’étiquettes ajoutées</translation>
    </message>
    <message>
      <location filename="../core/report/table_columns.py" />
      <source>Summary</source>
      <translation>Résumé</translation>
    </message>
    <message>
      <location filename="../core/report/table_columns.py" />
      <source>{column}, lower</source>
      <translation>{column}, borne inférieure</translation>
    </message>
    <message>
      <location filename="../core/report/table_columns.py" />
      <source>{column}, upper</source>
      <translation>{column}, borne supérieure</translation>
    </message>
    <message>
      <location filename="../core/report/table_columns.py" />
      <source>{column}, remark</source>
      <translation>{column}, remarque</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Forest</source>
      <translation>Forêt</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Grassland</source>
      <translation>Prairie</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Cropland</source>
      <translation>Cultures</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Water</source>
      <translation>Eau</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Built-up</source>
      <translation>Bâti</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Forest loss</source>
      <translation>Perte de forêt</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>West</source>
      <translation>Ouest</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>North-east</source>
      <translation>Nord-est</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>South-east</source>
      <translation>Sud-est</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Other</source>
      <translation>Autre</translation>
    </message>
    <message>
      <location filename="../core/selection/frame.py" />
      <source>These regions have no mapped area to draw from, so they get no sample units and no estimates: {regions}. Check that the map and the study area cover them.</source>
      <translation>Ces régions n’ont aucune superficie cartographiée où tirer, elles n’ont donc ni unités d’échantillonnage ni estimations : {regions}. Vérifiez que la carte et la zone d’étude les couvrent.</translation>
    </message>
    <message>
      <location filename="../core/selection/records.py" />
      <source>{arg.selection_mode} is “{mode}”, but every row is selected already.</source>
      <translation>{arg.selection_mode} vaut « {mode} », mais toutes les lignes sont déjà sélectionnées.</translation>
    </message>
    <message>
      <location filename="../core/selection/records.py" />
      <source>{arg.selection_mode} is “{mode}”, but no row is selected. Select some.</source>
      <translation>{arg.selection_mode} vaut « {mode} », mais aucune ligne n’est sélectionnée. Sélectionnez-en.</translation>
    </message>
    <message>
      <location filename="../core/selection/records.py" />
      <source>{arg.size_field} must hold finite numbers &gt;= 0, some above 0; got {value:g}.</source>
      <translation>{arg.size_field} doit contenir des nombres finis &gt;= 0, dont certains supérieurs à 0 ; valeur reçue : {value:g}.</translation>
    </message>
    <message>
      <location filename="../core/selection/records.py" />
      <source>The inclusion probabilities are unequal, so “Assess a map” will not estimate from these rows.</source>
      <translation>Les probabilités d’inclusion sont inégales, « Évaluer une carte » ne fera donc pas d’estimation à partir de ces lignes.</translation>
    </message>
    <message>
      <location filename="../core/selection/records.py" />
      <source>Rows with a blank or zero size could not be selected: {count}.</source>
      <translation>Lignes de taille vide ou nulle, qui ne pouvaient pas être sélectionnées : {count}.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>This sample was selected from a table, so points cannot be added to it.</source>
      <translation>Cet échantillon a été sélectionné dans une table, on ne peut donc pas lui ajouter de points.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>{share:.0%} of the sample to add to does not lie in the strata that it was drawn from. Give the same map as for that sample, and check the sample's CRS.</source>
      <translation>Une part de {share:.0%} de l’échantillon à compléter est hors des strates où il a été tiré. Donnez la même carte que pour cet échantillon, et vérifiez le SCR de l’échantillon.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>Points along lines can be added only to a sample that stores its design.</source>
      <translation>Des points le long de lignes ne peuvent être ajoutés qu’à un échantillon qui porte son plan.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>No point of {arg.samples} lies in the area to draw from. Check its CRS.</source>
      <translation>Aucun point de {arg.samples} ne se trouve dans la zone de tirage. Vérifiez son SCR.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>{arg.samples} stores no design, and is not a random sample of these strata. {reason} Give the map and the {arg.study_area} that it was drawn from, or draw a new sample.</source>
      <translation>{arg.samples} ne contient aucun plan, et n’est pas un échantillon aléatoire de ces strates. {reason} Donnez la carte et la valeur de {arg.study_area} utilisées pour son tirage, ou tirez un nouvel échantillon.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>{arg.samples} was drawn from a different frame: stratum {stratum} has the stored size {stored_size:,.1f}, but here it has {size:,.1f}. Give the same map, study area, ignored values and setback as for that sample.</source>
      <translation>{arg.samples} a été tiré dans une autre base de sondage : la taille enregistrée de la strate {stratum} est {stored_size:,.1f}, mais elle vaut ici {size:,.1f}. Donnez les mêmes carte, zone d’étude, valeurs ignorées et distance aux limites que pour cet échantillon.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/selection/sample.py" />
      <source>{count:,} points could not be drawn, for lack of cells or of space at this minimum distance. Drawn / requested by stratum: {strata}.</source>
      <translation>
        <numerusform>{count:,} point n’a pas pu être tiré, faute de cellules ou de place avec cette distance minimale. Tirés / demandés par strate : {strata}.</numerusform>
        <numerusform>{count:,} points n’ont pas pu être tirés, faute de cellules ou de place avec cette distance minimale. Tirés / demandés par strate : {strata}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>The strata in the table leave out {share:.2%} of the map, which gets no points.</source>
      <translation>Les strates de la table laissent de côté {share:.2%} de la carte, où aucun point n’est placé.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>The field “region” is empty for the new points. Give {arg.regions} to fill it.</source>
      <translation>Le champ « region » est vide pour les nouveaux points. Donnez {arg.regions} pour le remplir.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>The sample stores no design. It is taken to have been drawn over the whole map, at random, systematically or stratified by the map's classes.</source>
      <translation>L’échantillon ne porte aucun plan. On le suppose tiré sur toute la carte, de façon aléatoire, systématique ou stratifiée selon les classes de la carte.</translation>
    </message>
    <message>
      <location filename="../core/selection/spacing.py" />
      <source>{arg.spacing} of {spacing:g} m rejects up to {rate:.0%} of the candidates in these strata: {strata}. Above {limit:.0%} that biases the estimates. Lower {arg.spacing}, or draw fewer points.</source>
      <translation>À {spacing:g} m, {arg.spacing} fait rejeter jusqu’à {rate:.0%} des candidats dans ces strates : {strata}. Au-delà de {limit:.0%}, cela biaise les estimations. Réduisez {arg.spacing}, ou tirez moins de points.</translation>
    </message>
    <message>
      <location filename="../core/selection/spacing.py" />
      <source>{arg.spacing} of {spacing:g} m rejects up to {rate:.0%} of the candidates in these strata: {strata}. Above {limit:.0%} that biases the estimates. Lower {arg.spacing}, draw fewer points, or set {arg.spacing_along_lines}.</source>
      <translation>À {spacing:g} m, {arg.spacing} fait rejeter jusqu’à {rate:.0%} des candidats dans ces strates : {strata}. Au-delà de {limit:.0%}, cela biaise les estimations. Réduisez {arg.spacing}, tirez moins de points, ou activez {arg.spacing_along_lines}.</translation>
    </message>
    <message>
      <location filename="../core/selection/strata.py" />
      <source>The stratum “{name}” does not fit {arg.regions}. Give the same {arg.regions} and {arg.region_field} as when the strata were made.</source>
      <translation>La strate « {name} » ne correspond pas à {arg.regions}. Donnez les mêmes {arg.regions} et {arg.region_field} que lors de la création des strates.</translation>
    </message>
    <message>
      <location filename="../core/selection/strata.py" />
      <source>These strata are not among those to draw from: {unknown}. The strata here are: {strata}. Use the map, study area, regions and settings that they were made for.</source>
      <translation>Ces strates ne font pas partie de celles du tirage : {unknown}. Les strates sont ici : {strata}. Utilisez la carte, la zone d’étude, les régions et les paramètres pour lesquels elles ont été créées.</translation>
    </message>
    <message>
      <location filename="../core/selection/strata.py" />
      <source>There are {count:,} strata, and the limit is {limit:,}. Use fewer.</source>
      <translation>Il y a {count:,} strates, et la limite est de {limit:,}. Utilisez-en moins.</translation>
    </message>
    <message>
      <location filename="../core/selection/stratified.py" />
      <source>{arg.spacing} of {spacing:g} m leaves fewer than {limit} possible locations in these strata: {strata}. Lower {arg.spacing}, or merge or ignore those strata. Trying other seeds until one fits would bias the estimates.</source>
      <translation>À {spacing:g} m, {arg.spacing} laisse moins de {limit} localisations possibles dans ces strates : {strata}. Réduisez {arg.spacing}, ou fusionnez ou ignorez ces strates. Essayer d’autres graines jusqu’à ce que l’une convienne biaiserait les estimations.</translation>
    </message>
    <message>
      <location filename="../core/selection/systematic.py" />
      <source>The frame fills so little of its bounding box that the grid has {count:,} nodes; the limit is {limit:,}. Draw fewer points, or set {arg.design} to “simple”.</source>
      <translation>La base de sondage occupe si peu de son emprise que la grille a {count:,} nœuds ; la limite est de {limit:,}. Tirez moins de points, ou réglez {arg.design} sur « simple ».</translation>
    </message>
    <message>
      <location filename="../core/stats/estimator.py" />
      <source>Each stratum needs a size and a sample unit; strata {indices} lack one.</source>
      <translation>Chaque strate doit avoir une taille et une unité d’échantillonnage ; il manque l’une des deux aux strates {indices}.</translation>
    </message>
    <message>
      <location filename="../core/tables/cells.py" />
      <source>“{value}” is not a number.</source>
      <translation>« {value} » n’est pas un nombre.</translation>
    </message>
    <message>
      <location filename="../core/tables/cells.py" />
      <source>“{first}” and “{second}” use different decimal marks. Use one throughout.</source>
      <translation>« {first} » et « {second} » n’ont pas le même séparateur décimal. Utilisez le même partout.</translation>
    </message>
    <message>
      <location filename="../core/tables/cells.py" />
      <source>In “{value}” the mark could separate thousands or decimals. Write the numbers with no thousands separator, or give one of them another decimal place.</source>
      <translation>Dans « {value} », le signe peut séparer les milliers ou les décimales. Écrivez les nombres sans séparateur de milliers, ou ajoutez une décimale à l’un d’eux.</translation>
    </message>
    <message>
      <location filename="../core/tables/keyed_values.py" />
      <source>{name} has several rows for one class or stratum. Keep one.</source>
      <translation>{name} a plusieurs lignes pour une même classe ou strate. Gardez-en une.</translation>
    </message>
    <message>
      <location filename="../core/tables/keyed_values.py" />
      <source>Set {name} to one of the table's fields: {fields}.</source>
      <translation>Indiquez dans {name} l’un des champs de la table : {fields}.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/formats.py" />
      <source>It starts like the output of {program}, but its matrix is incomplete.</source>
      <translation>Le début ressemble à une sortie de {program}, mais la matrice est incomplète.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/formats.py" />
      <source>Several columns could be the map or the reference: {columns}. Keep two.</source>
      <translation>Plusieurs colonnes pourraient être la carte ou la référence : {columns}. N’en gardez que deux.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/formats.py" />
      <source>Which column holds the counts? Call that one, and no other, “count”.</source>
      <translation>Quelle colonne contient les effectifs ? Nommez-la « count », et elle seule.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/formats.py" />
      <source>The row “{row}” lacks a class. Complete it or remove it.</source>
      <translation>Il manque une classe à la ligne « {row} ». Complétez-la ou supprimez-la.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/formats.py" />
      <source>The pair “{pair}” has several counts. If the rows are alternatives, such as years or maps, keep those of one. If they are parts of one sample, add them up.</source>
      <translation>La paire « {pair} » a plusieurs effectifs. Si les lignes sont des variantes, comme des années ou des cartes, gardez celles d’une seule. Si ce sont les parties d’un même échantillon, additionnez-les.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>No error matrix was found. Put the class names along the top and down the side, with counts between them, or use three columns called map, reference and count.</source>
      <translation>Aucune matrice de confusion n’a été trouvée. Placez les noms des classes en haut et sur le côté, avec les effectifs au milieu, ou utilisez trois colonnes nommées map, reference et count.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix does not name its classes, so they were numbered from {first}.</source>
      <translation>La matrice ne nomme pas ses classes, elles ont donc été numérotées à partir de {first}.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The rows were taken to be as {arg.rows} says, although the matrix itself says the opposite. If it is right, user's and producer's accuracy are swapped.</source>
      <translation>Les lignes ont été lues comme l’indique {arg.rows}, bien que la matrice elle-même dise le contraire. Si elle a raison, les précisions de l’utilisateur et du producteur sont inversées.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix has the reference in its rows. Here it is transposed, so rows are the map.</source>
      <translation>La matrice a la référence en lignes. Elle est transposée ici, pour que les lignes soient la carte.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix does not name its classes, and {arg.sizes} allows them to start at 0 or at 1. Remove the size of the class that the matrix lacks, or label its rows and columns.</source>
      <translation>La matrice ne nomme pas ses classes, et d’après {arg.sizes} elles peuvent commencer à 0 ou à 1. Supprimez la taille de la classe absente de la matrice, ou nommez ses lignes et ses colonnes.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix holds a negative or impossibly large count.</source>
      <translation>La matrice contient un effectif négatif ou démesuré.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>Every count in the matrix is zero.</source>
      <translation>Tous les effectifs de la matrice sont nuls.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix holds percentages or proportions, not counts. Intervals and tests depend on the sample size, so give the number of sample units in each cell.</source>
      <translation>La matrice contient des pourcentages ou des proportions, et non des effectifs. Les intervalles et les tests dépendent de la taille de l’échantillon : donnez le nombre d’unités d’échantillonnage dans chaque cellule.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix holds {value:g}, which is not a whole number. Give the number of sample units in each cell, not areas, percentages or weights.</source>
      <translation>La matrice contient {value:g}, qui n’est pas un entier. Donnez le nombre d’unités d’échantillonnage dans chaque cellule, et non des superficies, des pourcentages ou des poids.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>There are {count} matrices of counts. The first, at row {first}, was read.</source>
      <translation>Il y a {count} matrices d’effectifs. La première, à la ligne {first}, a été lue.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>It is on the sheet “{sheet}”.</source>
      <translation>Elle se trouve dans la feuille « {sheet} ».</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix, or each of its rows or columns, adds up to about 100. It was read as counts. If it holds percentages, the intervals are wrong: give the counts instead.</source>
      <translation>La somme de la matrice, ou de chacune de ses lignes ou colonnes, est proche de 100. Elle a été lue comme des effectifs. Si elle contient des pourcentages, les intervalles sont faux : donnez plutôt les effectifs.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The totals saved with the matrix are not the sums of its counts for: {classes}. The counts were used. Check them for a typing mistake.</source>
      <translation>Les totaux enregistrés avec la matrice ne sont pas la somme de ses effectifs pour : {classes}. Les effectifs ont été utilisés. Vérifiez qu’ils ne contiennent pas de faute de frappe.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The titles and margins of the matrix disagree on what its rows are.</source>
      <translation>Les titres et les marges de la matrice se contredisent sur ce que représentent ses lignes.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>Nothing in the matrix says whether its rows are the map or the reference.</source>
      <translation>Rien dans la matrice n’indique si ses lignes sont la carte ou la référence.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>Set {arg.rows} to “map” or “reference”: a wrong guess would swap user's and producer's accuracy.</source>
      <translation>Réglez {arg.rows} sur « map » ou « reference » : un mauvais choix inverserait les précisions de l’utilisateur et du producteur.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The sizes of the map's classes were taken from “{margin}”, beside the matrix.</source>
      <translation>Les tailles des classes de la carte ont été lues dans « {margin} », à côté de la matrice.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/saved.py" />
      <source>The matrix holds “{value}”. Write 0 if that means no sample units.</source>
      <translation>La matrice contient « {value} ». Écrivez 0 si cela signifie aucune unité d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/saved.py" />
      <source>It has {count:,} classes, and the limit is {limit:,}. Merge some.</source>
      <translation>Il y a {count:,} classes, et la limite est de {limit:,}. Fusionnez-en certaines.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>Row {row} interrupts the matrix. Remove it, or give it a class name.</source>
      <translation>La ligne {row} interrompt la matrice. Supprimez-la, ou donnez-lui un nom de classe.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>Row {row} has fewer counts than there are classes. Write 0 where there is none.</source>
      <translation>La ligne {row} a moins d’effectifs qu’il n’y a de classes. Écrivez 0 là où il n’y a rien.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>Put the column of class names to the left of all the counts.</source>
      <translation>Placez la colonne des noms de classes à gauche de tous les effectifs.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>The column “{label}” does not identify one class of the rows. Its name may have been truncated, as in a Shapefile. Save the matrix as CSV or GeoPackage.</source>
      <translation>La colonne « {label} » n’identifie pas une classe unique des lignes. Son nom a peut-être été tronqué, comme dans un Shapefile. Enregistrez la matrice en CSV ou en GeoPackage.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>The class “{label}” occurs twice on one side of the matrix. Keep one. If this is a list of pairs, call its columns map, reference and count.</source>
      <translation>La classe « {label} » figure deux fois du même côté de la matrice. N’en gardez qu’une. S’il s’agit d’une liste de paires, nommez ses colonnes map, reference et count.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>The row or column “{label}” could be a class or a margin, such as a mean. If it is a class, name it on both sides of the matrix, with counts of 0 where there are none. Otherwise remove it.</source>
      <translation>La ligne ou la colonne « {label} » pourrait être une classe ou une valeur marginale, comme une moyenne. Si c’est une classe, nommez-la des deux côtés de la matrice, avec des effectifs de 0 là où il n’y en a pas. Sinon, supprimez-la.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>“{label}” is on one side of the matrix only, and was read as a class. If it is a margin, remove it.</source>
      <translation>« {label} » ne figure que d’un côté de la matrice, et a été lu comme une classe. Si c’est une valeur marginale, supprimez-la.</translation>
    </message>
    <message>
      <location filename="../core/tables/recodes.py" />
      <source>Set {arg.recode_from_field} and {arg.recode_to_field} to the recode table's fields for the old label and the new class, among: {fields}.</source>
      <translation>Indiquez dans {arg.recode_from_field} et {arg.recode_to_field} les champs de la table de recodage pour l’ancienne étiquette et la nouvelle classe, parmi : {fields}.</translation>
    </message>
    <message>
      <location filename="../core/tables/recodes.py" />
      <source>A recode's side cannot be “{side}”. Write map, reference or both.</source>
      <translation>Le côté d’un recodage ne peut pas être « {side} ». Écrivez map, reference ou both.</translation>
    </message>
    <message>
      <location filename="../core/tables/sheets.py" />
      <source>It is not a table of text, or a quotation mark is not closed ({cause}).</source>
      <translation>Ce n’est pas une table de texte, ou un guillemet n’est pas refermé ({cause}).</translation>
    </message>
    <message>
      <location filename="../core/tables/sheets.py" />
      <source>Row {row} has {count} values between spaces, but there are {expected} column names. Save the table with commas or tabs.</source>
      <translation>La ligne {row} a {count} valeurs séparées par des espaces, mais il y a {expected} noms de colonnes. Enregistrez la table avec des virgules ou des tabulations.</translation>
    </message>
    <message>
      <location filename="../core/tables/sheets.py" />
      <source>The row “{row}” has more cells than there are column names. Name every column, and put quotation marks around a cell that holds a comma.</source>
      <translation>La ligne « {row} » a plus de cellules qu’il n’y a de noms de colonnes. Nommez chaque colonne, et mettez entre guillemets toute cellule contenant une virgule.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The first row, “{row}”, could be column names or data. Put names such as “class” and “area_ha” in the first row.</source>
      <translation>La première ligne, « {row} », pourrait contenir des noms de colonnes ou des données. Mettez des noms comme « class » et « area_ha » dans la première ligne.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>It needs a column of classes and a column of their sizes.</source>
      <translation>Il faut une colonne pour les classes et une pour leurs tailles.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The data do not show which field to use. Set {parameter} to one of: {fields}.</source>
      <translation>Les données ne montrent pas quel champ utiliser. Indiquez dans {parameter} l’un de ceux-ci : {fields}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>Each count needs a stratum of its own. These strata repeat: {strata}.</source>
      <translation>Chaque effectif doit avoir sa propre strate. Ces strates se répètent : {strata}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The field “{field}” must hold whole numbers of points, {limit:,} at most in all.</source>
      <translation>Le champ « {field} » doit contenir des nombres entiers de points, {limit:,} au plus en tout.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>classes from “{key}”, sizes from “{value}”, unit: {unit}</source>
      <translation>classes de « {key} », tailles de « {value} », unité : {unit}</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>unknown</source>
      <translation>inconnue</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>It has {count:,} classes or strata, and the limit is {limit:,}.</source>
      <translation>Il y a {count:,} classes ou strates, et la limite est de {limit:,}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The size of “{label}” is blank, negative or impossibly large. Give a size, or 0.</source>
      <translation>La taille de « {label} » est vide, négative ou démesurée. Donnez une taille, ou 0.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>It holds no size above zero.</source>
      <translation>Aucune taille n’est supérieure à zéro.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The rows of each class repeat one size, as in a table of sample units. They add up to {row_sum:,.10g} over all rows, but to {key_sum:,.10g} with each class counted once. Give a table with one row for each class. A drawn sample needs no {arg.sizes}.</source>
      <translation>Les lignes de chaque classe répètent une même taille, comme dans une table d’unités d’échantillonnage. Leur somme vaut {row_sum:,.10g} sur toutes les lignes, mais {key_sum:,.10g} en comptant chaque classe une fois. Donnez une table avec une ligne par classe. Un échantillon tiré avec l’extension n’a pas besoin de {arg.sizes}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>These classes repeat: {keys}. If the rows are alternatives, such as years, filter the table to one. If they are parts of one area, confirm their sum ({row_sum:,.10g}) by setting {arg.total_area} to it in hectares.</source>
      <translation>Ces classes se répètent : {keys}. Si les lignes sont des variantes, comme des années, filtrez la table pour n’en garder qu’une. Si ce sont les parties d’une même zone, confirmez leur somme ({row_sum:,.10g}) en l’indiquant en hectares dans {arg.total_area}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>“{field}” states no unit, so its sizes were read as hectares, {total:,.10g} in all. If they are not, every area is wrong. Set {arg.sizes_unit} to confirm the unit.</source>
      <translation>« {field} » n’indique aucune unité, ses tailles ont donc été lues en hectares, {total:,.10g} au total. Si ce n’en sont pas, toutes les superficies sont fausses. Renseignez {arg.sizes_unit} pour confirmer l’unité.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>Nothing shows the unit of the sizes in “{field}”, which add up to {total:,.10g}. To get areas, set {arg.sizes_unit} to ha, km2, m2 or acres; or else to cells or share.</source>
      <translation>Rien n’indique l’unité des tailles de « {field} », dont la somme vaut {total:,.10g}. Pour obtenir des superficies, réglez {arg.sizes_unit} sur ha, km2, m2 ou acres ; sinon, sur cells ou share.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The sizes were read as “{unit}”, although “{field}” states another unit.</source>
      <translation>Les tailles ont été lues en « {unit} », bien que « {field} » indique une autre unité.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The sizes were read as “{unit}”, as the name of their field, “{field}”, says.</source>
      <translation>Les tailles ont été lues en « {unit} », comme l’indique le nom de leur champ, « {field} ».</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The sizes in “{field}” add up to {total:,.10g} {unit}, which exceeds the surface of the Earth. Set {arg.sizes_unit} to their unit.</source>
      <translation>La somme des tailles de « {field} » vaut {total:,.10g} {unit}, ce qui dépasse la surface de la Terre. Indiquez leur unité dans {arg.sizes_unit}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The shares add up to {total:g}, not to 1 or 100. Include every class.</source>
      <translation>La somme des parts vaut {total:g}, et non 1 ou 100. Incluez toutes les classes.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The sizes add up to {total:g} ha, but the total area is given as {given:g} ha. Set {arg.sizes_unit} to “share” or “cells”, or leave {arg.total_area} empty.</source>
      <translation>La somme des tailles vaut {total:g} ha, mais la superficie totale indiquée est de {given:g} ha. Réglez {arg.sizes_unit} sur « share » ou « cells », ou laissez {arg.total_area} vide.</translation>
    </message>
    <message>
      <location filename="../core/tables/totals.py" />
      <source>The row “{name}” holds {amount:,.10g}, but the other rows add up to {expected:,.10g}. If it is a total, correct or remove it. If it is a class, give it another name.</source>
      <translation>La ligne « {name} » contient {amount:,.10g}, mais la somme des autres lignes vaut {expected:,.10g}. Si c’est un total, corrigez-la ou supprimez-la. Si c’est une classe, donnez-lui un autre nom.</translation>
    </message>
    <message>
      <location filename="../core/tables/totals.py" />
      <source>“{name}” could be a class or a row of totals, and the values do not show which. If it is a class or a site, give it a longer name. Otherwise remove it.</source>
      <translation>« {name} » pourrait être une classe ou une ligne de totaux, et les valeurs ne permettent pas de trancher. Si c’est une classe ou un site, donnez-lui un nom plus long. Sinon, supprimez la ligne.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Assess a map (confusion matrix, kappa, areas)</source>
      <translation>Évaluer une carte (matrice de confusion, kappa, superficies)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Compares a map with a labelled sample. Reports the error (confusion) matrix, accuracies, kappa and the error-adjusted area of each class, with confidence intervals.

Needed: the sample, its reference field, and the map. For a plain table, choose the map class field in place of the map, and add a table of class sizes to get areas.

A sample made by “Draw a sample” stores its design. Another sample is weighted by the areas of the map's classes, if its locations are those of a random, systematic or stratified sample of this map. If yours was stratified by something else, give those strata under the advanced parameters. If each plot has several points, choose the plot field there.

The sample may be validation polygons. Their cells are counted by their centres, but each polygon is one sample unit, since its cells are not independent.

The sample must be independent of the map. Give the training data under the advanced parameters, and any sample unit that overlaps them is left out.

Codes and names are matched through the map's legend. A recode table matches the rest, and can merge or drop classes.</source>
      <translation>Compare une carte à un échantillon étiqueté. Donne la matrice de confusion, les précisions, le kappa et la superficie corrigée des erreurs de chaque classe, avec des intervalles de confiance.

Requis : l’échantillon, son champ de référence et la carte. Pour une simple table, choisissez le champ de classe de la carte au lieu de la carte, et ajoutez une table des tailles des classes pour obtenir des superficies.

Un échantillon créé par « Tirer un échantillon » contient son plan d’échantillonnage. Tout autre échantillon est pondéré par les superficies des classes de la carte, si ses localisations sont celles d’un tirage aléatoire, systématique ou stratifié de cette carte. Si le vôtre a été stratifié autrement, donnez ces strates dans les paramètres avancés. Si chaque placette a plusieurs points, choisissez-y le champ de placette.

L’échantillon peut être formé de polygones de validation. Leurs cellules sont comptées d’après leur centre, mais chaque polygone est une seule unité d’échantillonnage, car ses cellules ne sont pas indépendantes.

L’échantillon doit être indépendant de la carte. Donnez les données d’entraînement dans les paramètres avancés : toute unité d’échantillonnage qui les recoupe est exclue.

Les codes et les noms sont associés grâce à la légende de la carte. Une table de recodage associe le reste, et peut fusionner ou écarter des classes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Map class field, in place of reading the map</source>
      <translation>Champ de classe de la carte, au lieu de lire la carte</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Assessed sample</source>
      <translation>Échantillon évalué</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Assess a continuous map (RMSE, bias, R²)</source>
      <translation>Évaluer une carte continue (RMSE, biais, R²)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Compares a map of biomass, height, canopy cover or another measurement with field plots. Gives bias, MAE, RMSE and R² with confidence intervals, the map's mean and total beside the sample's estimate, and the error in each range of values.

Needed: the sample, its field of measured values, and either the raster or a field of predicted values in the same unit. A plot that is a polygon gets the mean of the cells within it.

A sample made by “Draw a sample” stores its design. For another stratified sample, give its strata or weights. With neither, the sample is tested against the map, and weighted only if it passes as a simple random one.

With class breaks, the report adds the error matrix of those classes, and weighted kappa.</source>
      <translation>Compare une carte de biomasse, de hauteur, de couvert arboré ou d’une autre mesure à des placettes de terrain. Donne le biais, la MAE, la RMSE et le R² avec des intervalles de confiance, la moyenne et le total de la carte à côté de l’estimation issue de l’échantillon, et l’erreur dans chaque plage de valeurs.

Requis : l’échantillon, son champ de valeurs mesurées, et soit le raster, soit un champ de valeurs prédites dans la même unité. Une placette qui est un polygone reçoit la moyenne des cellules qu’elle contient.

Un échantillon créé par « Tirer un échantillon » contient son plan. Pour un autre échantillon stratifié, donnez ses strates ou ses poids. À défaut, l’échantillon est confronté à la carte, et n’est pondéré que s’il est compatible avec un tirage aléatoire simple.

Avec des bornes de classes, le rapport ajoute la matrice de confusion de ces classes et le kappa pondéré.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Sample (points, polygons or a table)</source>
      <translation>Échantillon (points, polygones ou table)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Reference field</source>
      <translation>Champ de référence</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>The measured value of each sample unit. If empty, the field “reference” is used.</source>
      <translation>La valeur mesurée de chaque unité d’échantillonnage. Si vide, le champ « reference » est utilisé.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Map (continuous raster)</source>
      <translation>Carte (raster continu)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Predicted field, in place of a map</source>
      <translation>Champ des prédictions, au lieu d’une carte</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Unit of the values, such as t/ha</source>
      <translation>Unité des valeurs, comme t/ha</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>It only labels the report. Nothing is converted.</source>
      <translation>Elle ne sert qu’aux libellés du rapport. Rien n’est converti.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Class breaks (comma-separated)</source>
      <translation>Bornes de classes (séparées par des virgules)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Such as 50, 100, 200. A value at a break belongs to the class above it.</source>
      <translation>Par exemple 50, 100, 200. Une valeur égale à une borne appartient à la classe supérieure.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Study area</source>
      <translation>Zone d’étude</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>“auto” uses the design that the sample stores, or the strata or weights given. Failing that it assumes a simple random sample, if that passes a check against the map. “simple” (random or systematic) and “stratified” declare the design.</source>
      <translation>« auto » utilise le plan que contient l’échantillon, ou les strates ou les poids donnés. À défaut, il suppose un échantillon aléatoire simple, si une vérification sur la carte le permet. « simple » (aléatoire ou systématique) et « stratified » déclarent le plan.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Band of a raster map</source>
      <translation>Bande d’une carte raster</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Values that mean no data (comma-separated)</source>
      <translation>Valeurs nodata (séparées par des virgules)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>They are left out of both the map and the reference, as -9999 should be.</source>
      <translation>Elles sont exclues de la carte comme de la référence, ce qu’il faut par exemple pour -9999.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Errors, means and totals</source>
      <translation>Erreurs, moyennes et totaux</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Sample with its errors</source>
      <translation>Échantillon avec ses erreurs</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Predicted field</source>
      <translation>Champ des prédictions</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Assess an error matrix (confusion matrix, kappa)</source>
      <translation>Évaluer une matrice de confusion (matrice d’erreur, kappa)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Makes the full accuracy report from an error matrix (confusion matrix) that you already have.

Needed: one matrix. Choose a CSV, TSV, XLSX or ODS file, or the output of GRASS r.kappa, Orfeo ToolBox or ArcGIS, or paste the matrix. Titles, totals and accuracies around it are understood. So is a list with the columns map, reference and count. The cells must be numbers of sample units, not percentages.

If the matrix does not say whether its rows are the map or the reference, you are asked, because a wrong guess would swap user's and producer's accuracy.

Add a table of the mapped size of each class to get areas, and accuracies weighted by area. A stratified sample needs them.</source>
      <translation>Produit le rapport de précision complet à partir d’une matrice de confusion (matrice d’erreur) dont vous disposez déjà.

Requis : une matrice. Choisissez un fichier CSV, TSV, XLSX ou ODS, ou une sortie de GRASS r.kappa, d’Orfeo ToolBox ou d’ArcGIS, ou collez la matrice. Les titres, totaux et précisions qui l’entourent sont reconnus, de même qu’une liste avec les colonnes map, reference et count. Les cellules doivent être des nombres d’unités d’échantillonnage, et non des pourcentages.

Si la matrice n’indique pas si ses lignes sont la carte ou la référence, la question vous est posée, car un mauvais choix inverserait les précisions de l’utilisateur et du producteur.

Ajoutez une table de la taille cartographiée de chaque classe pour obtenir des superficies et des précisions pondérées par la superficie. Un échantillon stratifié en a besoin.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>the map</source>
      <translation>la carte</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>the reference</source>
      <translation>la référence</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Error matrix</source>
      <translation>Matrice de confusion</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Its rows, as given</source>
      <translation>Ses lignes, telles que fournies</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Sizes</source>
      <translation>Tailles</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Fields of the sizes</source>
      <translation>Champs de la table des tailles</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Recode table</source>
      <translation>Table de recodage</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Assess a presence model (ROC, AUC, TSS)</source>
      <translation>Évaluer un modèle de présence (ROC, AUC, TSS)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Tests a habitat or other presence model. Against absences it gives sensitivity, specificity, TSS, kappa and predictive powers, and for scores AUC, precision and calibration. Against background points, which it can draw from the map, it gives presence-background AUC, the Boyce index, and omission with its test.

Needed: the sample, its reference field or a background, and the model. That is a binary map, a suitability raster on any scale, or a field of scores. A higher score must mean presence, which is predicted at or above the threshold. If you give no threshold, one is chosen on the sample, and the statistics at it are optimistic; a fold field gives cross-validated ones.

With a map, the report also estimates the true area of presence, but only for a probability sample: one that stores its design, or whose design you declare. Presence records, background points and case-control samples give no area.

For several models, use “Compare presence models”.</source>
      <translation>Teste un modèle d’habitat ou un autre modèle de présence. Avec des absences, il donne la sensibilité, la spécificité, le TSS, le kappa et les valeurs prédictives, et, pour des scores, l’AUC, la précision et la calibration. Avec des points d’arrière-plan, qu’il peut tirer sur la carte, il donne l’AUC présence/arrière-plan, l’indice de Boyce, et l’omission avec son test.

Requis : l’échantillon, son champ de référence ou un arrière-plan, et le modèle. Celui-ci est une carte binaire, un raster de favorabilité sur une échelle quelconque ou un champ de scores. Un score plus élevé doit signifier la présence, qui est prédite à partir du seuil. Si vous ne donnez pas de seuil, il est choisi sur l’échantillon, et les statistiques à ce seuil sont optimistes ; un champ de pli les donne en validation croisée.

Avec une carte, le rapport estime aussi la superficie réelle de présence, mais seulement pour un échantillon probabiliste : un échantillon qui contient son plan, ou dont vous déclarez le plan. Les relevés de présence, les points d’arrière-plan et les échantillons cas-témoins ne donnent pas de superficie.

Pour plusieurs modèles, utilisez « Comparer des modèles de présence ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Score field, in place of a map</source>
      <translation>Champ de score, au lieu d’une carte</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Threshold (chosen if empty)</source>
      <translation>Seuil (choisi automatiquement si vide)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Map classes that mean presence, if not the same</source>
      <translation>Classes de la carte signifiant la présence, si différentes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Statistics at every threshold</source>
      <translation>Statistiques à chaque seuil</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Statistics of each fold</source>
      <translation>Statistiques de chaque pli</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Presence at the threshold</source>
      <translation>Présence au seuil</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Threshold used</source>
      <translation>Seuil utilisé</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Estimated area of presence (ha)</source>
      <translation>Superficie de présence estimée (ha)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Give the model either as a map or as a field of scores.</source>
      <translation>Donnez le modèle soit comme carte, soit comme champ de scores.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Background points give no error matrix. Leave {output} empty.</source>
      <translation>Les points d’arrière-plan ne donnent pas de matrice de confusion. Laissez {output} vide.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Score field</source>
      <translation>Champ de score</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>“{layer}” has {count} bands, and the first was assessed. Set {arg.band} for another, or compare them all with “Compare presence models” (comparemodels).</source>
      <translation>« {layer} » a {count} bandes, et la première a été évaluée. Renseignez {arg.band} pour en évaluer une autre, ou comparez-les toutes avec « Comparer des modèles de présence » (comparemodels).</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>A binary map is made only from a raster of scores. Leave it empty.</source>
      <translation>Une carte binaire n’est produite qu’à partir d’un raster de scores. Laissez cette sortie vide.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/base.py" />
      <source>Sampling</source>
      <translation>Échantillonnage</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/base.py" />
      <source>Comparison</source>
      <translation>Comparaison</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/base.py" />
      <source>Help</source>
      <translation>Aide</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/base.py" />
      <source>Thematic Accuracy needs the Python package scipy, which this QGIS lacks. Windows: run OSGeo4W Setup and add python3-scipy. Debian or Ubuntu: sudo apt install python3-scipy. Conda: conda install scipy. Elsewhere: run 'python3 -m pip install scipy' with the Python of QGIS. Then restart QGIS.</source>
      <translation>Thematic Accuracy nécessite le paquet Python scipy, absent de ce QGIS. Windows : lancez OSGeo4W Setup et ajoutez python3-scipy. Debian ou Ubuntu : sudo apt install python3-scipy. Conda : conda install scipy. Ailleurs : lancez « python3 -m pip install scipy » avec le Python de QGIS. Redémarrez ensuite QGIS.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classareas.py" />
      <source>Measures how much of each class a raster or polygon map shows, as ground area in any CRS. Cells with no data and ignored values are left out, and overlapping polygons count once.

Needed: the map. A study area keeps the cells whose centres lie in it, and clips polygons. Values to ignore can be codes or names from the map's legend.

The table can serve as the class sizes of the other algorithms. These are the areas as mapped, errors included: to estimate the true areas, assess the map with a sample.</source>
      <translation>Mesure l’étendue de chaque classe d’une carte raster ou de polygones, en superficie au sol quel que soit le SCR. Les cellules sans données et les valeurs ignorées sont exclues, et les polygones superposés ne comptent qu’une fois.

Requis : la carte. Une zone d’étude retient les cellules dont elle contient le centre, et découpe les polygones. Les valeurs à ignorer peuvent être des codes ou des noms de la légende de la carte.

La table peut fournir les tailles des classes aux autres algorithmes. Ce sont les superficies cartographiées, erreurs comprises : pour estimer les superficies réelles, évaluez la carte avec un échantillon.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classareas.py" />
      <source>Choose a map to measure.</source>
      <translation>Choisissez une carte à mesurer.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classareas.py" />
      <source>Ignored values</source>
      <translation>Valeurs ignorées</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Compare analyses (kappa and area tests)</source>
      <translation>Comparer des analyses (tests de kappa et de superficie)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Tests whether the areas and the kappas of two or more analyses differ.

Needed: the results files (JSON) of earlier assessments or area estimations. Areas are compared for each class, region and field that two files share, as the later file minus the earlier. Or type a label, a kappa and its variance for each analysis, such as from a paper.

The tests assume that each analysis has its own sample. For several maps on one sample, use “Compare maps”; for several dates, “Estimate areas”.</source>
      <translation>Teste si les superficies et les kappas de deux analyses ou plus diffèrent.

Requis : les fichiers de résultats (JSON) d’évaluations ou d’estimations de superficies antérieures. Les superficies sont comparées pour chaque classe, région et champ communs à deux fichiers, en soustrayant le premier du second. Ou saisissez pour chaque analyse un libellé, un kappa et sa variance, tirés d’un article par exemple.

Les tests supposent que chaque analyse a son propre échantillon. Pour plusieurs cartes sur un même échantillon, utilisez « Comparer des cartes » ; pour plusieurs dates, « Estimer les superficies ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Results files</source>
      <translation>Fichiers de résultats</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Label</source>
      <translation>Libellé</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Analyses, typed</source>
      <translation>Analyses saisies</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Names for the results files (comma-separated)</source>
      <translation>Noms des fichiers de résultats (séparés par des virgules)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Test of each pair</source>
      <translation>Test de chaque paire</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Differences in area</source>
      <translation>Différences de superficie</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Statistics side by side</source>
      <translation>Statistiques côte à côte</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Common kappa</source>
      <translation>Kappa commun</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Chi-square for equal kappas</source>
      <translation>Khi-deux pour l’égalité des kappas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>P value for equal kappas</source>
      <translation>Valeur P pour l’égalité des kappas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>“{file}” cannot be read: {reason}.</source>
      <translation>Impossible de lire « {file} » : {reason}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Compare interpreters (agreement, kappa)</source>
      <translation>Comparer des interprètes (accord, kappa)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Measures how far interpreters agree on the same sample units, overall, in pairs and on each class.

Needed: the sample, and a label field for each interpreter; blanks are allowed. For a table with a row for each unit and interpreter, as Collect Earth Online exports it, choose the one label field, and say which fields identify the unit and the interpreter if they are not found. Of an interpreter's repeated labels for a unit, the latest counts.

The output has each unit once, with its majority label, which is blank for a tie, and marks the disputed units.

The result of “Import labels” needs no label fields. The report gives each interpreter's agreement and time per unit, and, for a sample that stores its design, how far the disputed units could move the area of each class.</source>
      <translation>Mesure l’accord entre interprètes sur les mêmes unités d’échantillonnage : globalement, par paire et pour chaque classe.

Requis : l’échantillon, et un champ d’étiquette par interprète ; les valeurs vides sont admises. Pour une table ayant une ligne par unité et par interprète, comme celles qu’exporte Collect Earth Online, choisissez l’unique champ d’étiquette, et indiquez les champs qui désignent l’unité et l’interprète s’ils ne sont pas trouvés. Si un interprète a étiqueté plusieurs fois une unité, l’étiquette la plus récente est retenue.

La sortie contient chaque unité une fois, avec son étiquette majoritaire, vide en cas d’égalité, et signale les unités en désaccord.

Le résultat de l’outil « Importer des étiquettes » n’a pas besoin de champs d’étiquette. Le rapport donne l’accord et le temps par unité de chaque interprète et, pour un échantillon qui contient son plan, l’effet possible des unités en désaccord sur la superficie de chaque classe.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Label fields</source>
      <translation>Champs d’étiquette</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Interpreter field, if each label has its own row</source>
      <translation>Champ d’interprète, si chaque étiquette a sa propre ligne</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Fields that identify a sample unit in such rows</source>
      <translation>Champs identifiant une unité d’échantillonnage dans ces lignes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Plot field</source>
      <translation>Champ de placette</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Points with the same value are one plot in the standard errors. Default: plotid.</source>
      <translation>Les points de même valeur forment une seule placette dans les erreurs types. Par défaut : plotid.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Map whose legend names the classes</source>
      <translation>Carte dont la légende nomme les classes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Agreement of each interpreter</source>
      <translation>Accord de chaque interprète</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Agreement of each pair</source>
      <translation>Accord de chaque paire</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Agreement on each class</source>
      <translation>Accord sur chaque classe</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Majority labels</source>
      <translation>Étiquettes majoritaires</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Agreement between two labels (0 to 1)</source>
      <translation>Accord entre deux étiquettes (0 à 1)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Disputed sample units</source>
      <translation>Unités d’échantillonnage en désaccord</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Choose a different label field for each interpreter, or one label field with an interpreter field.</source>
      <translation>Choisissez un champ d’étiquette différent par interprète, ou un seul champ d’étiquette avec un champ d’interprète.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Choose more label fields, or the field that names the interpreter.</source>
      <translation>Choisissez d’autres champs d’étiquette, ou le champ qui désigne l’interprète.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Choose the fields that identify a sample unit.</source>
      <translation>Choisissez les champs qui identifient une unité d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Interpreter field</source>
      <translation>Champ d’interprète</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Id fields</source>
      <translation>Champs d’identifiant</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Compare maps (same sample, McNemar test)</source>
      <translation>Comparer des cartes (même échantillon, test de McNemar)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Tests which of two or more maps is the most accurate, on one labelled sample.

Needed: the sample, its reference field, and the maps or the fields that hold their classes. Only the sample units that every map can use count. All maps share one design: the one that the sample stores, or the strata given, or else the classes of the first map. So if the sample was stratified by one of the maps, put that map first.

The sample may be validation polygons. Their cells are counted, but each polygon is one sample unit in the test.

The output layer shows where each map is right. For maps of scores, use “Compare presence models” (comparemodels).</source>
      <translation>Teste laquelle de deux cartes ou plus est la plus précise, sur un même échantillon étiqueté.

Requis : l’échantillon, son champ de référence, et les cartes ou les champs qui contiennent leurs classes. Seules comptent les unités d’échantillonnage utilisables par toutes les cartes. Celles-ci partagent un même plan d’échantillonnage : celui que contient l’échantillon, ou les strates données, ou à défaut les classes de la première carte. Si l’échantillon a été stratifié selon l’une des cartes, placez-la donc en premier.

L’échantillon peut être formé de polygones de validation. Leurs cellules sont comptées, mais chaque polygone est une seule unité d’échantillonnage dans le test.

La couche en sortie montre où chaque carte est juste. Pour des cartes de scores, utilisez « Comparer des modèles de présence » (comparemodels).</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Maps (rasters or polygons)</source>
      <translation>Cartes (rasters ou polygones)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Map class fields, in place of maps</source>
      <translation>Champs de classe des cartes, au lieu des cartes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Class fields of polygon maps (comma-separated)</source>
      <translation>Champs de classe des cartes de polygones (séparés par des virgules)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>One for all the polygon maps, or one for each.</source>
      <translation>Un pour toutes les cartes de polygones, ou un pour chacune.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Band of raster maps</source>
      <translation>Bande des cartes raster</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Names for the maps (comma-separated)</source>
      <translation>Noms des cartes (séparés par des virgules)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Correct maps at each sample unit</source>
      <translation>Cartes justes à chaque unité d’échantillonnage</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>First map's accuracy minus the second's</source>
      <translation>Précision de la première carte moins celle de la deuxième</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Adjusted P value of that difference</source>
      <translation>Valeur P ajustée de cette différence</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Most accurate map, counting from 1</source>
      <translation>Carte la plus précise, numérotée à partir de 1</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Map {number}</source>
      <translation>Carte {number}</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Compare presence models (ROC, DeLong test)</source>
      <translation>Comparer des modèles de présence (ROC, test de DeLong)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Tests which of two or more habitat or other presence models ranks the presences of one sample best: DeLong's paired test of their AUCs, their ROC curves overlaid, and TSS, the Boyce index and the rest side by side.

Needed: the sample, its reference field or a background, and the models. Each is a suitability raster, a band of one, or a field of scores. Their scales may differ, as Maxent's 0 to 1 and biomod2's 0 to 1000 do. Only the points that every model scores count.

The sample needs absences or background points. For maps of classes, use “Compare maps”.</source>
      <translation>Teste lequel de deux modèles d’habitat ou de présence, ou plus, classe le mieux les présences d’un même échantillon : test apparié de DeLong sur leurs AUC, courbes ROC superposées, et TSS, indice de Boyce et autres statistiques côte à côte.

Requis : l’échantillon, son champ de référence ou un arrière-plan, et les modèles. Chacun est un raster de favorabilité, l’une de ses bandes ou un champ de scores. Leurs échelles peuvent différer, comme celle de Maxent, de 0 à 1, et celle de biomod2, de 0 à 1000. Seuls comptent les points qui ont un score dans tous les modèles.

L’échantillon nécessite des absences ou des points d’arrière-plan. Pour des cartes de classes, utilisez « Comparer des cartes ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Suitability rasters</source>
      <translation>Rasters de favorabilité</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Each band is a model.</source>
      <translation>Chaque bande est un modèle.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Score fields, in place of rasters</source>
      <translation>Champs de scores, au lieu de rasters</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Thresholds (chosen if empty)</source>
      <translation>Seuils (choisis si vide)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>One for all the models, or one for each on its own scale, comma-separated.</source>
      <translation>Un seul pour tous les modèles, ou un pour chacun sur sa propre échelle, séparés par des virgules.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Bands (comma-separated; all if empty)</source>
      <translation>Bandes (séparées par des virgules ; toutes si vide)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Names for the models (comma-separated)</source>
      <translation>Noms des modèles (séparés par des virgules)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Rows with the same value, such as the points of a plot, are one sample unit.</source>
      <translation>Les lignes de même valeur, comme les points d’une placette, forment une seule unité d’échantillonnage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>First model's AUC minus the second's</source>
      <translation>AUC du premier modèle moins celle du deuxième</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Model with the highest AUC, counting from 1</source>
      <translation>Modèle ayant l’AUC la plus élevée, en comptant à partir de 1</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Model {number}</source>
      <translation>Modèle {number}</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>One of {arg.maps} cannot be opened as a raster. Check its file.</source>
      <translation>Une couche de {arg.maps} ne peut pas être ouverte comme raster. Vérifiez son fichier.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>{parameter} must be numbers, separated by commas; got “{value}”.</source>
      <translation>{parameter} doit contenir des nombres séparés par des virgules ; valeur reçue : « {value} ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Compare a map with a complete reference (cross-tabulation)</source>
      <translation>Comparer une carte à une référence exhaustive (tableau croisé)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Compares a map with a reference map wherever both have a class, and reports the error matrix, the accuracies and the kinds of disagreement. Either may be a raster or polygons. Nothing is sampled, so there are no confidence intervals.

Needed: the map and the reference. Where grids or CRSs differ, the coarser raster is aligned on the finer one by nearest neighbour. A cell belongs to the polygon that holds its centre. Two polygon layers are intersected exactly.

If your reference polygons are a sample of the map, use “Assess a map”, which estimates the whole map from them.</source>
      <translation>Compare une carte à une carte de référence partout où les deux ont une classe, et donne la matrice de confusion, les précisions et les types de désaccord. Chacune peut être un raster ou des polygones. Rien n’est échantillonné, il n’y a donc pas d’intervalles de confiance.

Requis : la carte et la référence. Si les grilles ou les SCR diffèrent, le raster le plus grossier est aligné sur le plus fin au plus proche voisin. Une cellule appartient au polygone qui contient son centre. Deux couches de polygones sont découpées exactement l’une par l’autre.

Si vos polygones de référence sont un échantillon de la carte, utilisez « Évaluer une carte », qui en tire des estimations pour toute la carte.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Reference (raster or polygons)</source>
      <translation>Référence (raster ou polygones)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Disagreement raster</source>
      <translation>Raster des désaccords</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Choose both the map and the reference.</source>
      <translation>Choisissez à la fois la carte et la référence.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>{map} against {reference}</source>
      <translation>{map} par rapport à {reference}</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Reference map</source>
      <translation>Carte de référence</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Agree</source>
      <translation>Accord</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Disagree</source>
      <translation>Désaccord</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Draw a sample (stratified, random, systematic)</source>
      <translation>Tirer un échantillon (stratifié, aléatoire, systématique)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Draws random points on a raster or polygon map, in a study area or extent, or along lines. By default the map's classes are the strata, and each gets enough points to be assessed.

Needed: the map or area, and a total or the table from “Plan the sample size”.

Give a target class to get the best estimate of that class's area. On a raster this puts more points at the class's edges, where errors gather. Substrata by edge density do the same for all classes. Give regions to draw in each class of each region.

The points store their design in their fields. Fill in “reference”, in the order of “sample_id”, and “Assess a map” needs nothing more. They are spread evenly at every stage of that order, so you may stop early. The same seed draws the same sample.</source>
      <translation>Tire des points au hasard sur une carte raster ou de polygones, dans une zone d’étude ou une emprise, ou le long de lignes. Par défaut, les classes de la carte sont les strates, et chacune reçoit assez de points pour être évaluée.

Requis : la carte ou la zone, et un total ou la table de « Planifier la taille de l’échantillon ».

Donnez une classe cible pour estimer au mieux sa superficie. Sur un raster, cela place plus de points en bordure de la classe, où les erreurs se concentrent. Les sous-strates par densité de bordures font de même pour toutes les classes. Donnez des régions pour tirer dans chaque classe de chaque région.

Les points contiennent leur plan d’échantillonnage dans leurs champs. Remplissez « reference », dans l’ordre de « sample_id », et « Évaluer une carte » n’a besoin de rien d’autre. Ils sont répartis uniformément à chaque étape de cet ordre, vous pouvez donc vous arrêter avant la fin. La même graine donne le même échantillon.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Total number of points</source>
      <translation>Nombre total de points</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Points requested and drawn in each stratum</source>
      <translation>Points demandés et tirés par strate</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Points drawn</source>
      <translation>Points tirés</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Points that could not be drawn</source>
      <translation>Points non tirés</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Seed used</source>
      <translation>Graine utilisée</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Points drawn: {count:,}. The seed was {seed}.</source>
      <translation>Points tirés : {count:,}. La graine était {seed}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Estimate areas (stratified estimator, change)</source>
      <translation>Estimer les superficies (estimateur stratifié, changement)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Estimates the area of each class from a labelled sample, by region and period, with standard errors, confidence intervals and margins of error in per cent.

Needed: the sample, and a reference field for each period or variable. No map is needed: a sample made by “Draw a sample” stores its design. For another sample, give its stratum field and a table of sizes, the map that it was drawn from, or a field of weights.

A value may be a class, or the fraction or per cent of the unit that is covered. If each plot has several points, choose the plot field.

With several fields, the change between them is estimated on the same units. With a table of factors, such as tonnes of CO₂ per hectare, their total is estimated too.</source>
      <translation>Estime la superficie de chaque classe à partir d’un échantillon étiqueté, par région et par période, avec les erreurs types, les intervalles de confiance et les marges d’erreur en pourcentage.

Requis : l’échantillon, et un champ de référence par période ou variable. Aucune carte n’est nécessaire : un échantillon créé par « Tirer un échantillon » contient son plan. Pour un autre échantillon, donnez son champ de strate et une table des tailles, la carte sur laquelle il a été tiré, ou un champ de poids.

Une valeur peut être une classe, ou la fraction ou le pourcentage couvert de l’unité. Si chaque placette a plusieurs points, choisissez le champ de placette.

Avec plusieurs champs, le changement de l’un à l’autre est estimé sur les mêmes unités. Avec une table de facteurs, comme des tonnes de CO₂ par hectare, leur total est aussi estimé.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Reference fields</source>
      <translation>Champs de référence</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>One for each period or variable, in order. If empty, the field “reference”.</source>
      <translation>Un par période ou variable, dans l’ordre. Si vide, le champ « reference ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Periods (comma-separated)</source>
      <translation>Périodes (séparées par des virgules)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>One for each field: a date such as 2020, or a span such as 2015-2020, which lasts 5 years. They give the areas and changes per year.</source>
      <translation>Une par champ : une date comme 2020, ou une plage comme 2015-2020, qui dure 5 ans. Elles donnent les superficies et les changements par an.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Table of factors per hectare</source>
      <translation>Table des facteurs par hectare</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>A row for each class, with its value per hectare and optionally that value's SE.</source>
      <translation>Une ligne par classe, avec sa valeur par hectare et, éventuellement, l’ET de cette valeur.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Class field of the factors</source>
      <translation>Champ de classe des facteurs</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Value field of the factors</source>
      <translation>Champ de valeur des facteurs</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Standard error field of the factors</source>
      <translation>Champ d’erreur type des facteurs</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Auxiliary raster</source>
      <translation>Raster auxiliaire</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Turns on the regression estimator, which is more precise but slightly biased.</source>
      <translation>Active l’estimateur par la régression, qui est plus précis mais légèrement biaisé.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Auxiliary field of the sample</source>
      <translation>Champ auxiliaire de l’échantillon</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Auxiliary mean field of the sizes</source>
      <translation>Champ de moyenne auxiliaire de la table des tailles</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Area by class, region and period</source>
      <translation>Superficie par classe, région et période</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Change between periods</source>
      <translation>Changement entre périodes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Transitions between classes</source>
      <translation>Transitions entre classes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Totals of the factors</source>
      <translation>Totaux des facteurs</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Factors</source>
      <translation>Facteurs</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Choose the field that holds the auxiliary value of each unit.</source>
      <translation>Choisissez le champ qui contient la valeur auxiliaire de chaque unité.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>“{layer}” has data in only {share:.0%} of a stratum. Fill its gaps.</source>
      <translation>« {layer} » n’a de données que sur {share:.0%} d’une strate. Comblez ses lacunes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Choose the fields that hold the true class or fraction.</source>
      <translation>Choisissez les champs qui contiennent la classe ou la fraction réelle.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Create example data</source>
      <translation>Créer des données d’exemple</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Writes a synthetic valley on which to try the other tools. Nothing in it is real.
Map A and map B are alternative maps of six classes, of which forest loss is rare. The truth lets you check any estimate, and the image is for practice in labelling. The suitability surface is the modelled probability of finding an imaginary bird.
The 500 sample units are stratified by map A and store their design. Their labels are generated: “reference” is the true class; “interp_a”, “interp_b” and “interp_c” imitate three interpreters; “present” is 1 where the bird was found.
For estimating areas, “cover_2015” and “cover_2025” are the true classes in two periods, “forest_pct” is the per cent of forest in the surrounding hectare, and “district” names one of three regions. The plots are a separate simple random sample: 200 plots of 25 points each, identified by “plot_id”.
The validation polygons are pure patches of each class, as a student would draw them. The occurrences are presence-only records of the bird, in five folds, and suitability B is a weaker model, from 0 to 1000. The biomass map goes with the field plots, whose “biomass” is the true value in t/ha.
No file is replaced. If the folder has files of the same names, the example goes in a new folder inside it.</source>
      <translation>Crée une vallée synthétique pour essayer les autres outils. Rien n’y est réel.
Les cartes A et B sont deux cartes possibles de six classes, dont la perte de forêt, qui est rare. La vérité terrain permet de vérifier toute estimation, et l’image sert à s’exercer à l’étiquetage. La surface de favorabilité est la probabilité modélisée de trouver un oiseau imaginaire.
Les 500 unités d’échantillonnage sont stratifiées selon la carte A et portent leur plan d’échantillonnage. Leurs étiquettes sont générées : « reference » est la classe réelle ; « interp_a », « interp_b » et « interp_c » imitent trois interprètes ; « present » vaut 1 là où l’oiseau a été trouvé.
Pour l’estimation des superficies, « cover_2015 » et « cover_2025 » sont les classes réelles à deux périodes, « forest_pct » est le pourcentage de forêt dans l’hectare environnant, et « district » désigne l’une de trois régions. Les placettes forment un échantillon aléatoire simple distinct : 200 placettes de 25 points chacune, identifiées par « plot_id ».
Les polygones de validation sont des taches pures de chaque classe, telles qu’un étudiant les dessinerait. Les occurrences sont des relevés de présence seule de l’oiseau, en cinq plis, et la favorabilité B est un modèle moins bon, de 0 à 1000. La carte de biomasse accompagne les placettes de terrain, dont le champ « biomass » est la valeur réelle en t/ha.
Aucun fichier n’est remplacé. Si le dossier contient des fichiers de même nom, l’exemple est placé dans un nouveau sous-dossier.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Add the layers to the project</source>
      <translation>Ajouter les couches au projet</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Folder</source>
      <translation>Dossier</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Sample (synthetic)</source>
      <translation>Échantillon (synthétique)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Map A (synthetic)</source>
      <translation>Carte A (synthétique)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Map B (synthetic)</source>
      <translation>Carte B (synthétique)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Truth (synthetic)</source>
      <translation>Vérité terrain (synthétique)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Suitability (synthetic)</source>
      <translation>Favorabilité (synthétique)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Image (synthetic)</source>
      <translation>Image (synthétique)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Truth in 2015 (synthetic)</source>
      <translation>Vérité terrain en 2015 (synthétique)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Regions (synthetic)</source>
      <translation>Régions (synthétiques)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Plots (synthetic)</source>
      <translation>Placettes (synthétiques)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Validation polygons (synthetic)</source>
      <translation>Polygones de validation (synthétiques)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Occurrences (synthetic)</source>
      <translation>Occurrences (synthétiques)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Suitability B (synthetic)</source>
      <translation>Favorabilité B (synthétique)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Biomass (synthetic)</source>
      <translation>Biomasse (synthétique)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Field plots (synthetic)</source>
      <translation>Placettes de terrain (synthétiques)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Export a sample for labelling</source>
      <translation>Exporter un échantillon à étiqueter</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Writes a blind package for each interpreter: it has the ids and locations of the sample units, but no map class or stratum. The formats are a GeoPackage with a form for QGIS and QField (gpkg), KML for Google Earth (kml), and the plot and sample files of Collect Earth Online (ceo).

Needed: the sample and a folder. The units are shared evenly and at random. The overlap is the share of them that a second interpreter labels too. For Collect Earth Online, give the interpreters' e-mail addresses to get one project that assigns the plots.

With a plot grid of 5, each unit is a square plot of 5 x 5 sub-points, by default the size of the map's cell.

Keep the sample: “Import labels” joins the returned files to it.</source>
      <translation>Crée un lot à l’aveugle pour chaque interprète : il contient les identifiants et les localisations des unités d’échantillonnage, mais ni la classe de la carte ni la strate. Les formats sont un GeoPackage avec un formulaire pour QGIS et QField (gpkg), le KML pour Google Earth (kml), et les fichiers de placettes et de points de Collect Earth Online (ceo).

Requis : l’échantillon et un dossier. Les unités sont réparties également et au hasard. Le recouvrement est la part de celles qu’un second interprète étiquette aussi. Pour Collect Earth Online, donnez les adresses électroniques des interprètes pour obtenir un seul projet qui attribue les placettes.

Avec une grille de placette de 5, chaque unité est une placette carrée de 5 x 5 sous-points, par défaut de la taille d’une cellule de la carte.

Conservez l’échantillon : « Importer des étiquettes » y joint les fichiers renvoyés.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Interpreters (comma-separated)</source>
      <translation>Interprètes (séparés par des virgules)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Units labelled twice (%)</source>
      <translation>Unités étiquetées deux fois (%)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Sub-points along a plot's side</source>
      <translation>Sous-points par côté de placette</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Side of a plot in metres (the map's cell if empty)</source>
      <translation>Côté d’une placette en mètres (la cellule de la carte si vide)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Folder for the packages</source>
      <translation>Dossier des lots</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Sample with assignments</source>
      <translation>Échantillon avec les attributions</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Packages</source>
      <translation>Lots</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Units exported: {count:,}, of which {shared:,} go to two interpreters. The seed was {seed}. The classes are: {classes}.</source>
      <translation>Unités exportées : {count:,}, dont {shared:,} vont à deux interprètes. La graine était {seed}. Les classes sont : {classes}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Its file {file} holds answers. Choose another folder.</source>
      <translation>Son fichier {file} contient des réponses. Choisissez un autre dossier.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>{arg.samples} has plots already, of {size} x {size} sub-points. Clear {arg.plot_size}, and set {arg.plot_grid} to {size}.</source>
      <translation>{arg.samples} a déjà des placettes, de {size} x {size} sous-points. Videz {arg.plot_size}, et réglez {arg.plot_grid} sur {size}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>The sample stores no cell size. Set {arg.plot_size}, in metres.</source>
      <translation>L’échantillon ne contient pas de taille de cellule. Renseignez {arg.plot_size}, en mètres.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Import labels</source>
      <translation>Importer des étiquettes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Joins the files that interpreters return to the sample, by id, and checks their locations. It reads GeoPackages, KML and KMZ files, tables, and both downloads of Collect Earth Online. Files of another sample are refused.

Needed: the sample and the returned files. The result keeps the design and every interpreter's answer. “reference” is set where more than half of the labels agree. The other units are marked “disputed”: adjudicate them in the labelling panel before you assess the map. A flagged unit is nonresponse.

To import more files later, choose the last result as the sample. Its labels and adjudications are kept.</source>
      <translation>Joint à l’échantillon, par identifiant, les fichiers que renvoient les interprètes, et vérifie leurs localisations. Lit les GeoPackages, les fichiers KML et KMZ, les tables, et les deux téléchargements de Collect Earth Online. Les fichiers d’un autre échantillon sont refusés.

Requis : l’échantillon et les fichiers renvoyés. Le résultat conserve le plan et la réponse de chaque interprète. « reference » est rempli là où plus de la moitié des étiquettes concordent. Les autres unités sont marquées « disputed » : arbitrez-les dans le panneau d’étiquetage avant d’évaluer la carte. Une unité signalée comme non interprétable est une non-réponse.

Pour importer d’autres fichiers plus tard, choisissez le dernier résultat comme échantillon. Ses étiquettes et ses arbitrages sont conservés.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Returned files</source>
      <translation>Fichiers renvoyés</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Column or question with the class</source>
      <translation>Colonne ou question contenant la classe</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Default: “reference”, or the only question. If the files differ, list each name.</source>
      <translation>Par défaut : « reference », ou l’unique question. Si les fichiers diffèrent, listez chaque nom.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Distance a point may have moved (m)</source>
      <translation>Déplacement toléré d’un point (m)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Labelled sample</source>
      <translation>Échantillon étiqueté</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Labelled units</source>
      <translation>Unités étiquetées</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Units to adjudicate</source>
      <translation>Unités à arbitrer</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Units that cannot be interpreted</source>
      <translation>Unités non interprétables</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Units with no answer</source>
      <translation>Unités sans réponse</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Choose the returned files.</source>
      <translation>Choisissez les fichiers renvoyés.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Units labelled: {labelled:,}. To adjudicate: {disputed:,}. Cannot be interpreted: {nonresponse:,}. With no answer: {unanswered:,}.</source>
      <translation>Unités étiquetées : {labelled:,}. À arbitrer : {disputed:,}. Non interprétables : {nonresponse:,}. Sans réponse : {unanswered:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>“{file}” has plots of {size} x {size} sub-points in {metres:g} m, unlike the sample or the other files. Import the files of one export together.</source>
      <translation>« {file} » a des placettes de {size} x {size} sous-points sur {metres:g} m, contrairement à l’échantillon ou aux autres fichiers. Importez ensemble les fichiers d’un même export.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Plan the sample size (and its allocation)</source>
      <translation>Planifier la taille de l’échantillon (et son allocation)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Works out how many sample units to label, and how many in each class. By default it finds the smallest sample that gives overall accuracy to within 5 points and has 50 units in every class.

Needed: a map, a table of class sizes, or typed shares.

On a raster, substrata put more units at class edges, where errors gather, and so save labels. Choose “edges” for all classes, or give a target class to plan for that class's area.

Give regions to reach the margin in each of them.

Give a labelled sample to learn how many more labels it needs, and where.

The report compares the methods and the allocations. Pass the table of counts to “Draw a sample”. Accuracies and margins are in per cent.</source>
      <translation>Calcule combien d’unités d’échantillonnage étiqueter, et combien dans chaque classe. Par défaut, il cherche le plus petit échantillon qui donne la précision globale à 5 points près avec 50 unités dans chaque classe.

Requis : une carte, une table des tailles des classes ou des parts saisies.

Sur un raster, les sous-strates placent plus d’unités en bordure des classes, où les erreurs se concentrent, et économisent ainsi des étiquettes. Choisissez « edges » pour toutes les classes, ou donnez une classe cible pour planifier l’estimation de sa superficie.

Donnez des régions pour atteindre la marge dans chacune d’elles.

Donnez un échantillon étiqueté pour savoir combien d’étiquettes il lui manque, et où.

Le rapport compare les méthodes et les allocations. Passez la table des effectifs à « Tirer un échantillon ». Les précisions et les marges sont en pourcentage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Labelled sample to add to</source>
      <translation>Échantillon étiqueté à compléter</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>The counts, and the total if you give one, are then of new sample units. The margin is that of the target class, if the sample was drawn for one or you name one.</source>
      <translation>Les effectifs, et le total si vous en donnez un, portent alors sur les nouvelles unités d’échantillonnage. La marge est celle de la classe cible, si l’échantillon a été tiré pour une telle classe ou si vous en indiquez une.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Reference field of that sample</source>
      <translation>Champ de référence de cet échantillon</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Every region then reaches the margin, and a total is divided among them. Area in no region is left out. A sample to add to keeps the regions it was drawn with.</source>
      <translation>Chaque région atteint alors la marge, et un total est réparti entre elles. La superficie hors des régions est exclue. Un échantillon à compléter garde les régions de son tirage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Map class field of that sample</source>
      <translation>Champ de classe de la carte de cet échantillon</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Sample size per stratum</source>
      <translation>Taille de l’échantillon par strate</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Sample units to draw</source>
      <translation>Unités d’échantillonnage à tirer</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Give the classes in one way: as {arg.map}, as {arg.areas}, or typed in {arg.class_count} or {arg.class_shares}.</source>
      <translation>Donnez les classes d’une seule façon : par {arg.map}, par {arg.areas}, ou en les saisissant dans {arg.class_count} ou {arg.class_shares}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>A study area cannot clip a table of sizes. Give the map instead.</source>
      <translation>Une zone d’étude ne peut pas découper une table des tailles. Donnez plutôt la carte.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Regions cannot split a table of sizes. Give the map instead.</source>
      <translation>Les régions ne peuvent pas subdiviser une table des tailles. Donnez plutôt la carte.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Shares of the classes</source>
      <translation>Parts des classes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Sample units to draw: {total}.</source>
      <translation>Unités d’échantillonnage à tirer : {total}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Select records at random</source>
      <translation>Sélectionner des enregistrements au hasard</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Selects rows of a layer or table, such as parcels to inspect. Needed: the layer. Give a number, a per cent, a margin or a step. With none, it selects enough to estimate a proportion to within 5 points. It can also add to the layer's selection, or remove from it.

“random” gives the rows of a stratum equal inclusion probabilities. “systematic” does too, in even steps from a random start. “size” gives probabilities in proportion to a field.

The selected rows come in random order and store their design, so that “Assess a map” can weight them. Its estimates then describe the rows, not the area. It refuses a selection by size. Part of a drawn sample keeps that sample's strata and design.</source>
      <translation>Sélectionne des lignes d’une couche ou d’une table, par exemple des parcelles à contrôler. Requis : la couche. Donnez un nombre, un pourcentage, une marge ou un pas. À défaut, il en sélectionne assez pour estimer une proportion à 5 points près. Il peut aussi ajouter des lignes à la sélection de la couche, ou en retirer.

« random » donne la même probabilité d’inclusion aux lignes d’une strate. « systematic » aussi, à pas réguliers depuis un départ aléatoire. « size » donne des probabilités proportionnelles à un champ.

Les lignes sélectionnées sont dans un ordre aléatoire et portent leur plan d’échantillonnage, pour que l’algorithme « Évaluer une carte » puisse les pondérer. Ses estimations décrivent alors les lignes, et non la superficie. Il refuse une sélection selon la taille. Une partie d’un échantillon déjà tiré en garde les strates et le plan.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Layer or table</source>
      <translation>Couche ou table</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Number of rows</source>
      <translation>Nombre de lignes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Or per cent of the rows</source>
      <translation>Ou pourcentage des lignes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Or target margin of error for a proportion (percentage points)</source>
      <translation>Ou marge d’erreur visée sur une proportion (points de pourcentage)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Or every nth row</source>
      <translation>Ou une ligne sur n</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>For the systematic method: 10 takes every tenth row, from a random start.</source>
      <translation>Pour la méthode systématique : 10 prend une ligne sur dix, depuis un départ aléatoire.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Stratum field</source>
      <translation>Champ de strate</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Rows with no value form a stratum of their own.</source>
      <translation>Les lignes sans valeur forment une strate à part.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Size field, for the method “size”</source>
      <translation>Champ de taille, pour la méthode « size »</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Boundary</source>
      <translation>Périmètre</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>A line or polygon is within the boundary if a point in its middle is.</source>
      <translation>Une ligne ou un polygone est dans le périmètre si un point situé en son milieu s’y trouve.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Also select the rows in the layer itself</source>
      <translation>Sélectionner aussi les lignes dans la couche elle-même</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>The layer's selection</source>
      <translation>Sélection de la couche</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>To add, rows are drawn from the unselected ones; otherwise from the selected ones. A number or per cent refers to those rows, as does the output's design. The selection changes only if the rows are also to be selected in the layer.</source>
      <translation>Pour ajouter, les lignes sont tirées parmi celles qui ne sont pas sélectionnées ; sinon, parmi celles qui le sont. Un nombre ou un pourcentage porte sur ces lignes, tout comme le plan de la sortie. La sélection ne change que si les lignes doivent aussi être sélectionnées dans la couche.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>If empty: up to 50 with a number of rows, and 2 with a per cent or a margin.</source>
      <translation>Si vide : jusqu’à 50 avec un nombre de lignes, et 2 avec un pourcentage ou une marge.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Field that orders a systematic selection</source>
      <translation>Champ de tri d’une sélection systématique</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Selected rows</source>
      <translation>Lignes sélectionnées</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>All other rows</source>
      <translation>Toutes les autres lignes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Rows selected</source>
      <translation>Nombre de lignes sélectionnées</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Selected {count} of {rows} rows, with the seed {seed}.</source>
      <translation>Lignes sélectionnées : {count} sur {rows}, avec la graine {seed}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>confusion matrix, error matrix, kappa, accuracy assessment, validation, classification, overall accuracy, user's accuracy, producer's accuracy, commission, omission, F1</source>
      <translation>matrice de confusion, matrice d’erreur, kappa, évaluation de la précision, validation, classification, précision globale, précision de l’utilisateur, précision du producteur, commission, omission, F1, confusion matrix, error matrix, accuracy assessment, overall accuracy</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>area estimation, error-adjusted area, stratified, Olofsson, confidence interval</source>
      <translation>estimation des superficies, superficie corrigée des erreurs, stratifié, Olofsson, intervalle de confiance, area estimation, error-adjusted area</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>ROC, AUC, TSS, Boyce, Maxent, biomod, SDM, species distribution, habitat suitability, presence, background, threshold, validation</source>
      <translation>ROC, AUC, TSS, Boyce, Maxent, biomod, SDM, distribution des espèces, favorabilité de l’habitat, présence, arrière-plan, seuil, validation, species distribution, habitat suitability, background</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>sampling design, stratified, random, validation, accuracy assessment</source>
      <translation>plan d’échantillonnage, stratifié, aléatoire, validation, évaluation de la précision, sampling design, stratified, random, accuracy assessment</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>labelling, interpreters, team, Collect Earth Online, Google Earth, KML, QField</source>
      <translation>étiquetage, interprètes, équipe, Collect Earth Online, Google Earth, KML, QField, labelling</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>ground truth, reference points, validation polygons</source>
      <translation>vérité terrain, points de référence, polygones de validation, ground truth</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>RMSE, MAE, bias, R2, regression, biomass, canopy cover, height, validation</source>
      <translation>RMSE, MAE, biais, R2, régression, biomasse, couvert arboré, hauteur, validation, bias, canopy cover</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>contingency table</source>
      <translation>tableau de contingence, contingency table</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>sensitivity, specificity, calibration, Brier, kappa</source>
      <translation>sensibilité, spécificité, calibration, Brier, kappa, sensitivity, specificity</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>pixel count, unique values, histogram, hectares, land cover</source>
      <translation>nombre de pixels, valeurs uniques, histogramme, hectares, occupation du sol, pixel count, land cover</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>kappa, Z test, significance, difference, independent samples</source>
      <translation>kappa, test Z, significativité, différence, échantillons indépendants, Z test</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>Fleiss, Cohen, kappa, inter-rater agreement, consensus</source>
      <translation>Fleiss, Cohen, kappa, accord inter-juges, consensus, inter-rater agreement</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>McNemar, Cochran's Q, significance, best map</source>
      <translation>McNemar, Q de Cochran, significativité, meilleure carte, Cochran's Q</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>DeLong, significance, best model</source>
      <translation>DeLong, significativité, meilleur modèle</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>cross-tabulation, wall-to-wall, change, disagreement</source>
      <translation>tableau croisé, couverture exhaustive, changement, désaccord, cross-tabulation, wall-to-wall</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>points, systematic, grid, spatially balanced, transect</source>
      <translation>points, systématique, grille, spatialement équilibré, transect, spatially balanced</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>deforestation, change, activity data, REDD+, emissions, plots</source>
      <translation>déforestation, changement, données d’activité, REDD+, émissions, placettes, activity data</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>tutorial, demo, walkthrough</source>
      <translation>tutoriel, démo, guide pas à pas, tutorial, demo</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>allocation, Neyman, Cochran, Olofsson, margin of error</source>
      <translation>allocation, répartition, Neyman, Cochran, Olofsson, marge d’erreur, sample size</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>subset, systematic, selection</source>
      <translation>sous-ensemble, systématique, sélection, subset</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>{parameter} cannot be written to {path}. {reason}</source>
      <translation>Impossible d’écrire {parameter} dans {path}. {reason}</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>The cause is: {cause}. Check the free disk space, the permissions of the directory, and that no other program has the file open.</source>
      <translation>La cause est : {cause}. Vérifiez l’espace disque libre, les droits du dossier, et qu’aucun autre programme n’a ouvert le fichier.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>{other} uses the same file. Choose another name.</source>
      <translation>{other} utilise le même fichier. Choisissez un autre nom.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>The {driver} format does not preserve field names and values. Choose a GeoPackage (.gpkg), and export that layer if you need this format.</source>
      <translation>Le format {driver} ne conserve pas les noms et les valeurs des champs. Choisissez un GeoPackage (.gpkg), et exportez cette couche si vous avez besoin de ce format.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>The layer “{layer}” has unsaved edits to it. Choose another name.</source>
      <translation>La couche « {layer} » a des modifications non enregistrées dans ce fichier. Choisissez un autre nom.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>That is a GDAL virtual file system. Choose a local file or TEMPORARY_OUTPUT.</source>
      <translation>C’est un système de fichiers virtuel de GDAL. Choisissez un fichier local ou TEMPORARY_OUTPUT.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>Part of that path is a file, not a directory.</source>
      <translation>Une partie de ce chemin est un fichier, et non un dossier.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>That is a file. Choose a directory.</source>
      <translation>C’est un fichier. Choisissez un dossier.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>That is not a file. Give a file name.</source>
      <translation>Ce n’est pas un fichier. Donnez un nom de fichier.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>That is the attribute table of a Shapefile. Choose another name.</source>
      <translation>C’est la table attributaire d’un Shapefile. Choisissez un autre nom.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>The file is read-only. Choose another name.</source>
      <translation>Le fichier est en lecture seule. Choisissez un autre nom.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>{file} is open, or cannot be replaced. Remove its layer from the project, close it in other programs, or choose another name.</source>
      <translation>{file} est ouvert, ou ne peut pas être remplacé. Retirez sa couche du projet, fermez-le dans les autres programmes, ou choisissez un autre nom.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/outputs.py" />
      <source>The field “{old}” is written as “{new}”.</source>
      <translation>Le champ « {old} » est écrit sous le nom « {new} ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/outputs.py" />
      <source>This format cannot use these classes as field names: {classes}. Field names must differ by more than case, and a Shapefile's have at most 10 bytes. Choose a GeoPackage or CSV file, or recode the classes.</source>
      <translation>Ce format ne peut pas utiliser ces classes comme noms de champs : {classes}. Les noms de champs doivent différer autrement que par la casse, et ceux d’un Shapefile ont au plus 10 octets. Choisissez un fichier GeoPackage ou CSV, ou recodez les classes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/overwrite_checks.py" />
      <source>Replacing the file would delete these sheets or layers: {layers}. Choose a new file, or a GeoPackage, which keeps its other layers.</source>
      <translation>Remplacer le fichier supprimerait ces feuilles ou couches : {layers}. Choisissez un nouveau fichier, ou un GeoPackage, qui conserve ses autres couches.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/overwrite_checks.py" />
      <source>It holds a sample whose values in {fields} would be lost. Choose another name, or delete that sample first.</source>
      <translation>Il contient un échantillon dont les valeurs de {fields} seraient perdues. Choisissez un autre nom, ou supprimez d’abord cet échantillon.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>the file is incomplete</source>
      <translation>le fichier est incomplet</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Sample id</source>
      <translation>Identifiant</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Sub-point</source>
      <translation>Sous-point</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Cannot interpret, because</source>
      <translation>Non interprétable, car</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Confidence</source>
      <translation>Confiance</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Note</source>
      <translation>Note</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>High</source>
      <translation>Élevée</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Medium</source>
      <translation>Moyenne</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Low</source>
      <translation>Faible</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Open the properties of each placemark, and type its class after “reference:” in the description, or the reason why you cannot interpret it after “reference_why:”. A class typed on a plot's outline holds for each sub-point that has none. The classes are:</source>
      <translation>Ouvrez les propriétés de chaque repère, et saisissez dans la description sa classe après « reference: », ou la raison pour laquelle vous ne pouvez pas l’interpréter après « reference_why: ». Une classe saisie sur le contour d’une placette vaut pour chaque sous-point qui n’en a pas. Les classes sont :</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Outlines</source>
      <translation>Contours</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>A project of Collect Earth Online holds at most {plots:,} plots and {points:,} sub-points. Export a selection of the sample, or lower {arg.plot_grid}.</source>
      <translation>Un projet Collect Earth Online contient au plus {plots:,} placettes et {points:,} sous-points. Exportez une sélection de l’échantillon, ou réduisez {arg.plot_grid}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Collect Earth Online needs whole numbers as ids, and one is “{id}”.</source>
      <translation>Collect Earth Online exige des identifiants entiers, et l’un d’eux est « {id} ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/raster_writer.py" />
      <source>“{file}” must be a GeoTIFF. Give it a name that ends in .tif.</source>
      <translation>« {file} » doit être un GeoTIFF. Donnez-lui un nom qui se termine par .tif.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/staging.py" />
      <source>It would share {file} with a layer that has another CRS. Choose another name.</source>
      <translation>{file} serait partagé avec une couche qui a un autre SCR. Choisissez un autre nom.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Map is wrong</source>
      <translation>Carte fausse</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Map is right</source>
      <translation>Carte juste</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Left out</source>
      <translation>Exclu</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Only {map} is right</source>
      <translation>Seule {map} est juste</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Some are right</source>
      <translation>Certaines sont justes</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>None is right</source>
      <translation>Aucune n’est juste</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>All are right</source>
      <translation>Toutes sont justes</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Agreed</source>
      <translation>En accord</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Under two labels</source>
      <translation>Moins de deux étiquettes</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/vector_writer.py" />
      <source>A Shapefile holds at most {limit} fields. Choose a GeoPackage.</source>
      <translation>Un Shapefile contient au plus {limit} champs. Choisissez un GeoPackage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/vector_writer.py" />
      <source>The text in “{field}” is too long for a Shapefile. Choose a GeoPackage.</source>
      <translation>Le texte de « {field} » est trop long pour un Shapefile. Choisissez un GeoPackage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/vector_writer.py" />
      <source>A spreadsheet holds at most {limit} rows. Choose a GeoPackage or CSV file.</source>
      <translation>Une feuille de calcul contient au plus {limit} lignes. Choisissez un GeoPackage ou un fichier CSV.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>The true class of each sample unit. If empty, the field “reference” is used.</source>
      <translation>La classe réelle de chaque unité d’échantillonnage. Si vide, le champ « reference » est utilisé.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Reference map, in place of a reference field</source>
      <translation>Carte de référence, au lieu d’un champ de référence</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Class field of a polygon reference</source>
      <translation>Champ de classe d’une référence en polygones</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Band of a raster reference</source>
      <translation>Bande d’une référence raster</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Sampling design</source>
      <translation>Plan d’échantillonnage</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>“auto” uses the design that the sample stores, or the strata given. Failing that it weights by the map's classes, if the sample passes a check against the map. “simple” (random or systematic) and “stratified” declare the design.</source>
      <translation>« auto » utilise le plan que contient l’échantillon, ou les strates données. À défaut, il pondère par les classes de la carte, si l’échantillon passe un contrôle par rapport à la carte. « simple » (aléatoire ou systématique) et « stratified » déclarent le plan.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Weight field</source>
      <translation>Champ de poids</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>The hectares that each unit represents (its area ÷ its probability).</source>
      <translation>Les hectares que représente chaque unité (sa superficie ÷ sa probabilité).</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Unit area field</source>
      <translation>Champ de superficie de l’unité</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Each unit's own hectares, if units of unequal area had equal inclusion probabilities. The sizes of the strata are then numbers of units.</source>
      <translation>Les hectares propres à chaque unité, si des unités de superficies inégales avaient la même probabilité d’inclusion. Les tailles des strates sont alors des nombres d’unités.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Strata (raster or polygons)</source>
      <translation>Strates (raster ou polygones)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>The layer that the sample was stratified by, if that is not the map.</source>
      <translation>La couche qui a servi à stratifier l’échantillon, si ce n’est pas la carte.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Stratum field of polygon strata</source>
      <translation>Champ de strate des strates en polygones</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Band of raster strata</source>
      <translation>Bande des strates raster</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Old label</source>
      <translation>Ancienne étiquette</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>New class (blank to drop)</source>
      <translation>Nouvelle classe (vide pour écarter)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Side (map, reference, both)</source>
      <translation>Côté (map, reference, both)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>A row for each label to match, merge or drop, with its new class, or a blank to drop it. An optional field “side” limits a row to the map or the reference.</source>
      <translation>Une ligne par étiquette à associer, fusionner ou écarter, avec sa nouvelle classe, ou un vide pour l’écarter. Un champ facultatif « side » limite une ligne à la carte (map) ou à la référence (reference).</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Old label field of the recodes</source>
      <translation>Champ de l’ancienne étiquette des recodages</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>New class field of the recodes</source>
      <translation>Champ de la nouvelle classe des recodages</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>In a table with a field for each level of a hierarchy, the level to collapse to.</source>
      <translation>Dans une table ayant un champ par niveau d’une hiérarchie, le niveau auquel regrouper.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Recodes, typed</source>
      <translation>Recodages saisis</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Class order (comma-separated)</source>
      <translation>Ordre des classes (séparées par des virgules)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Give it for ordered classes, such as low, medium, high: weighted kappa uses it.</source>
      <translation>À donner pour des classes ordonnées, comme faible, moyen, fort : le kappa pondéré l’utilise.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>What the values are</source>
      <translation>Nature des valeurs</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>A class; or how much of the unit is covered, from 0 to 1 or from 0 to 100.</source>
      <translation>Une classe ; ou la part couverte de l’unité, de 0 à 1 ou de 0 à 100.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Reporting regions</source>
      <translation>Régions du rapport</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Each region gets its own estimates, which use its known area.</source>
      <translation>Chaque région a ses propres estimations, qui utilisent sa superficie connue.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Region field</source>
      <translation>Champ de région</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>A field of the regions; or, if there is no such layer, a field of the sample.</source>
      <translation>Un champ des régions ou, en l’absence d’une telle couche, un champ de l’échantillon.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Use the map's majority class within (metres)</source>
      <translation>Classe majoritaire de la carte dans un rayon de (mètres)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Allows for imprecise locations. A tie goes to the class at the point.</source>
      <translation>Tient compte des localisations imprécises. En cas d’égalité, la classe au point l’emporte.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Training data</source>
      <translation>Données d’entraînement</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>The points or polygons that the map was trained on. A sample unit that overlaps them, or a point in the same map cell as one, is left out.</source>
      <translation>Les points ou polygones sur lesquels la carte a été entraînée. Toute unité d’échantillonnage qui les recoupe est exclue, comme tout point situé dans la même cellule de la carte que l’un d’eux.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Also leave out units this near the training data (metres)</source>
      <translation>Exclure aussi jusqu’à cette distance des données d’entraînement (mètres)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Group field</source>
      <translation>Champ de groupe</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Each group, such as a region or an observer, gets an analysis of its own.</source>
      <translation>Chaque groupe, par exemple une région ou un observateur, a sa propre analyse.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>How groups relate</source>
      <translation>Relation entre les groupes</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>“domains” divide one population, so their areas add up. “separate” groups are each a sample of the whole map, such as years or observers. “auto” stops and asks unless the locations or ids show which.</source>
      <translation>Les groupes « domains » divisent une même population, leurs superficies s’additionnent donc. Les groupes « separate » sont chacun un échantillon de la carte entière, comme des années ou des observateurs. « auto » s’arrête et pose la question, sauf si les localisations ou les identifiants permettent de trancher.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Variance formula</source>
      <translation>Formule de variance</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>“olofsson” divides by n − 1 in each stratum, and “card” by n.</source>
      <translation>« olofsson » divise par n − 1 dans chaque strate, et « card » par n.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Bootstrap replicates (0 for none, else 2,000 or more)</source>
      <translation>Réplications bootstrap (0 pour aucune, sinon 2 000 ou plus)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_outputs.py" />
      <source>Accuracy and area of each class</source>
      <translation>Précision et superficie de chaque classe</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_outputs.py" />
      <source>Overall accuracy (0 to 1)</source>
      <translation>Précision globale (0 à 1)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_outputs.py" />
      <source>Class order</source>
      <translation>Ordre des classes</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_outputs.py" />
      <source>Distance from the training data</source>
      <translation>Distance aux données d’entraînement</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_outputs.py" />
      <source>Majority radius</source>
      <translation>Rayon de majorité</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>Strata</source>
      <translation>Strates</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>Map class field</source>
      <translation>Champ de classe de la carte</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>Design fields</source>
      <translation>Champs du plan</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>A majority radius is for points. Polygons use all the cells within them.</source>
      <translation>Un rayon de majorité s’applique aux points. Les polygones utilisent toutes les cellules qu’ils contiennent.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>A polygon may span several strata. Choose the field with its stratum.</source>
      <translation>Un polygone peut couvrir plusieurs strates. Choisissez le champ qui contient sa strate.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>Give a reference field or a reference map, not both.</source>
      <translation>Donnez un champ de référence ou une carte de référence, mais pas les deux.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>Choose the field that holds the true class, or a reference map.</source>
      <translation>Choisissez le champ qui contient la classe réelle, ou une carte de référence.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>A majority radius needs the map's class to come from the map itself.</source>
      <translation>Un rayon de majorité nécessite que la classe de la carte soit lue sur la carte elle-même.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>{arg.training_distance} is {distance:g}, but {arg.training} is empty.</source>
      <translation>{arg.training_distance} vaut {distance:g}, mais {arg.training} est vide.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/continuous.py" />
      <source>Choose the field that holds the measured value.</source>
      <translation>Choisissez le champ qui contient la valeur mesurée.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/continuous.py" />
      <source>Give the map either as a raster or as a field of predicted values.</source>
      <translation>Donnez la carte soit comme raster, soit comme champ de valeurs prédites.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/continuous.py" />
      <source>{arg.map} must be a raster. For polygons, give {arg.mapped} instead.</source>
      <translation>{arg.map} doit être un raster. Pour des polygones, donnez plutôt {arg.mapped}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>The field's name. If empty, the one the layer is coloured by.</source>
      <translation>Le nom du champ. Si vide, celui qui détermine les couleurs de la couche.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Map (raster or polygons)</source>
      <translation>Carte (raster ou polygones)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Class field (polygon map, or column of a raster attribute table)</source>
      <translation>Champ de classe (carte de polygones, ou colonne d’une table attributaire raster)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Values that are not classes (comma-separated)</source>
      <translation>Valeurs qui ne sont pas des classes (séparées par des virgules)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Confidence level (%)</source>
      <translation>Niveau de confiance (%)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Random seed (chosen and reported if empty)</source>
      <translation>Graine aléatoire (choisie et indiquée si vide)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Unit of areas in the report and tables</source>
      <translation>Unité des superficies du rapport et des tables</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>“stratified” draws at random within each class, so that rare classes get enough points. “simple” draws at random over everything. “systematic” lays a grid with a random start, so its number of points varies a little.</source>
      <translation>« stratified » tire au hasard dans chaque classe, pour que les classes rares aient assez de points. « simple » tire au hasard sur l’ensemble. « systematic » pose une grille d’origine aléatoire, son nombre de points varie donc un peu.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Selection within strata</source>
      <translation>Sélection dans les strates</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>“balanced” spreads the points of each stratum evenly over it, which narrows the confidence intervals. “random” draws them independently. Inclusion probabilities are equal within a stratum either way.</source>
      <translation>« balanced » répartit uniformément les points dans chaque strate, ce qui resserre les intervalles de confiance. « random » les tire indépendamment. Dans les deux cas, les probabilités d’inclusion sont égales au sein d’une strate.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Table of points per stratum, in place of a total</source>
      <translation>Table des points par strate, au lieu d’un total</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>From “Plan the sample size”, or your own with the fields “stratum” and “count”.</source>
      <translation>Celle de « Planifier la taille de l’échantillon », ou la vôtre avec les champs « stratum » et « count ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Minimum distance between points (m)</source>
      <translation>Distance minimale entre points (m)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Across all strata. Points are selected from a lattice of this step with a random offset, which keeps the estimates unbiased. For a systematic design it is the minimum step of the grid.</source>
      <translation>Toutes strates confondues. Les points sont sélectionnés sur un réseau de ce pas, décalé au hasard, ce qui garde les estimations sans biais. Pour un plan systématique, c’est le pas minimal de la grille.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Stratum field of the table of points</source>
      <translation>Champ de strate de la table des points</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Count field of the table of points</source>
      <translation>Champ d’effectif de la table des points</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Points per km², in place of a total</source>
      <translation>Points par km², au lieu d’un total</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Along lines, points per km. Strata get points in proportion to their size.</source>
      <translation>Le long de lignes, points par km. Les strates reçoivent des points en proportion de leur taille.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Field with each feature's points, in place of a total</source>
      <translation>Champ du nombre de points par entité, au lieu d’un total</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>A field of the lines, else of the polygon map, else of the study area.</source>
      <translation>Un champ des lignes, sinon de la carte de polygones, sinon de la zone d’étude.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Field with each feature's share of the total</source>
      <translation>Champ de la part du total de chaque entité</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>A numeric field of the lines, else of the polygon map, else of the study area. Each feature is a stratum, and gets at least 2 points unless its value is 0.</source>
      <translation>Un champ numérique des lignes, sinon de la carte de polygones, sinon de la zone d’étude. Chaque entité est une strate, et reçoit au moins 2 points sauf si sa valeur est 0.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Regions that split each class</source>
      <translation>Régions subdivisant chaque classe</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Name field of the regions</source>
      <translation>Champ du nom des régions</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>If empty, each feature is a region.</source>
      <translation>Si vide, chaque entité est une région.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Make each polygon or line a stratum</source>
      <translation>Faire de chaque polygone ou ligne une strate</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Make each contiguous patch a stratum</source>
      <translation>Faire de chaque tache contiguë une strate</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Cells or polygons of one class form a patch if they share an edge.</source>
      <translation>Les cellules ou les polygones d’une classe forment une tache s’ils ont un côté commun.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>The strata are then each class in each region, and the points get the field “region”. Area in no region is left out.</source>
      <translation>Les strates sont alors chaque classe dans chaque région, et les points reçoivent le champ « region ». La superficie hors des régions est exclue.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Lines to draw along</source>
      <translation>Lignes le long desquelles tirer</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>With a map too, only the lines on it are used, and its classes are the strata.</source>
      <translation>Avec une carte, seules les lignes situées sur celle-ci sont utilisées, et ses classes sont les strates.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Stratum field of the lines</source>
      <translation>Champ de strate des lignes</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Measure the distance along the lines</source>
      <translation>Mesurer la distance le long des lignes</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Points on different lines, or on both sides of a bend, may then lie closer.</source>
      <translation>Des points sur des lignes différentes, ou de part et d’autre d’un virage, peuvent alors être plus proches.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Extent, in place of a study area</source>
      <translation>Emprise, au lieu d’une zone d’étude</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Alone, this rectangle is the area to draw from. It narrows a map or lines.</source>
      <translation>Seul, ce rectangle est la zone de tirage. Avec une carte ou des lignes, il les restreint.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Setback from class boundaries (m)</source>
      <translation>Retrait par rapport aux limites de classes (m)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>The assessment then excludes the area near boundaries, where errors are most frequent, so it overstates accuracy.</source>
      <translation>L’évaluation exclut alors la zone proche des limites, où les erreurs sont les plus fréquentes : elle surestime donc la précision.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Existing points to keep away from</source>
      <translation>Points existants à éviter</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>No new point shares a cell with one, or lies within the minimum distance of one.</source>
      <translation>Aucun nouveau point ne partage une cellule avec l’un d’eux, ni n’en est plus proche que la distance minimale.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Shift each grid row and column at random</source>
      <translation>Décaler au hasard chaque ligne et colonne de la grille</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>This guards against patterns in the landscape that repeat as the grid does.</source>
      <translation>Cela protège des motifs du paysage qui se répètent au même pas que la grille.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Sample to add to</source>
      <translation>Échantillon à compléter</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>The output holds its rows and the new points, as one sample with the same strata. The total or the table then counts new points.</source>
      <translation>La sortie contient ses lignes et les nouveaux points, en un seul échantillon aux mêmes strates. Le total ou la table compte alors les nouveaux points.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Give a map, a study area, an extent or lines to draw from.</source>
      <translation>Donnez une carte, une zone d’étude, une emprise ou des lignes pour le tirage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>{arg.extent} must be “xmin,xmax,ymin,ymax [CRS]” with an area; got “{value}”.</source>
      <translation>{arg.extent} doit être « xmin,xmax,ymin,ymax [CRS] », de superficie non nulle ; valeur reçue : « {value} ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Extent</source>
      <translation>Emprise</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>{parameter} must be a layer of points.</source>
      <translation>{parameter} doit être une couche de points.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>{parameter} must be a layer of lines.</source>
      <translation>{parameter} doit être une couche de lignes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>{parameter} must be a layer of polygons.</source>
      <translation>{parameter} doit être une couche de polygones.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>{parameter} cannot be opened as a raster or polygon layer. Check its file.</source>
      <translation>Impossible d’ouvrir {parameter} comme couche raster ou de polygones. Vérifiez son fichier.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>One of the maps cannot be opened as a raster or polygon layer.</source>
      <translation>Impossible d’ouvrir l’une des cartes comme couche raster ou de polygones.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>“{layer}” cannot be read. Check that its file is still in place.</source>
      <translation>Impossible de lire « {layer} ». Vérifiez que son fichier est toujours en place.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>“{layer}” cannot be a map of classes. Choose a raster or a polygon layer.</source>
      <translation>« {layer} » ne peut pas être une carte de classes. Choisissez un raster ou une couche de polygones.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>“{layer}” has no band {band}. Choose one from 1 to {count}.</source>
      <translation>« {layer} » n’a pas de bande {band}. Choisissez-en une de 1 à {count}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>“{layer}” is an RGB image: its values are colours, not classes. Use the classified raster itself, or set {parameter} to the band that holds the classes.</source>
      <translation>« {layer} » est une image RVB : ses valeurs sont des couleurs, et non des classes. Utilisez le raster classifié lui-même, ou indiquez dans {parameter} la bande qui contient les classes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>The attribute table of “{layer}” does not say whether its cell values are the row numbers or the column “{column}”. Rename that column to Value, or clear {parameter}.</source>
      <translation>La table attributaire de « {layer} » n’indique pas si les valeurs de ses cellules sont les numéros de ligne ou la colonne « {column} ». Renommez cette colonne en Value, ou videz {parameter}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>“{layer}” has no field “{field}”. Set {parameter} to one of: {fields}.</source>
      <translation>« {layer} » n’a pas de champ « {field} ». Choisissez {parameter} parmi : {fields}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>Choose the field of “{layer}” that holds the class ({parameter}): {fields}.</source>
      <translation>Choisissez le champ de « {layer} » qui contient la classe ({parameter}) : {fields}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Tables</source>
      <translation>Tables</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>All files</source>
      <translation>Tous les fichiers</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Error matrix file</source>
      <translation>Fichier de la matrice de confusion</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Or a table that holds the matrix</source>
      <translation>Ou une table contenant la matrice</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>For a matrix that another step of a model makes.</source>
      <translation>Pour une matrice produite par une autre étape d’un modèle.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Or type or paste the matrix</source>
      <translation>Ou saisissez ou collez la matrice</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>A line for each row, with spaces, tabs or commas between the counts. On one line, put semicolons between the rows: 48,7;13,216. Class names are optional.</source>
      <translation>Une ligne de texte par ligne de la matrice, avec des espaces, des tabulations ou des virgules entre les effectifs. Sur une seule ligne, séparez les lignes par des points-virgules : 48,7;13,216. Les noms de classes sont facultatifs.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>What the rows are</source>
      <translation>Contenu des lignes</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>“auto” goes by the matrix's titles or format, and stops if neither tells.</source>
      <translation>« auto » se fie aux titres ou au format de la matrice, et s’arrête s’ils ne l’indiquent pas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Sheet that holds the matrix</source>
      <translation>Feuille contenant la matrice</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Typed matrix</source>
      <translation>Matrice saisie</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Give the matrix in one way: as a file, a table or text.</source>
      <translation>Donnez la matrice d’une seule façon : fichier, table ou texte.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Automatic</source>
      <translation>Automatique</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Hectares</source>
      <translation>Hectares</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Square kilometres</source>
      <translation>Kilomètres carrés</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Square metres</source>
      <translation>Mètres carrés</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Acres</source>
      <translation>Acres</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Probability of the target class</source>
      <translation>Probabilité de la classe cible</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Confidence in the mapped class</source>
      <translation>Confiance dans la classe cartographiée</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Simple random or systematic</source>
      <translation>Aléatoire simple ou systématique</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Stratified random</source>
      <translation>Aléatoire stratifié</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Unweighted: describe the sample only</source>
      <translation>Non pondéré : décrire le seul échantillon</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Domains: parts of one population</source>
      <translation>Domaines : parties d’une même population</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Separate samples of the whole map</source>
      <translation>Échantillons distincts de la carte entière</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Half the confidence interval</source>
      <translation>Moitié de l’intervalle de confiance</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Simple random</source>
      <translation>Aléatoire simple</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Systematic</source>
      <translation>Systématique</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Probability proportional to size</source>
      <translation>Probabilité proportionnelle à la taille</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Map classes</source>
      <translation>Classes de la carte</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Reference classes</source>
      <translation>Classes de référence</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Spatially balanced</source>
      <translation>Spatialement équilibrée</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Independent random</source>
      <translation>Aléatoire indépendante</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Ignore it, or replace it</source>
      <translation>L’ignorer ou la remplacer</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Add to it</source>
      <translation>Y ajouter</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Remove from it</source>
      <translation>En retirer</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Select from within it</source>
      <translation>Sélectionner à l’intérieur</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Interval of overall accuracy</source>
      <translation>Intervalle de la précision globale</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Interval of the target class's area</source>
      <translation>Intervalle de la superficie de la classe cible</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Cochran (Olofsson et al. 2014)</source>
      <translation>Cochran (Olofsson et al. 2014)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Multinomial (Tortora)</source>
      <translation>Multinomiale (Tortora)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Margin for each class</source>
      <translation>Marge pour chaque classe</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Multinomial (Thompson)</source>
      <translation>Multinomiale (Thompson)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Rule of thumb: 50 a class</source>
      <translation>Règle empirique : 50 par classe</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Cells (pixels)</source>
      <translation>Cellules (pixels)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Proportions or percentages</source>
      <translation>Proportions ou pourcentages</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Systematic grid</source>
      <translation>Grille systématique</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>None</source>
      <translation>Aucune</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>By edge density, for all classes</source>
      <translation>Par densité de bordures, pour toutes les classes</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Fractions of the unit (0 to 1)</source>
      <translation>Fractions de l’unité (0 à 1)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Per cent of the unit (0 to 100)</source>
      <translation>Pourcentage de l’unité (0 à 100)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Olofsson (divisor n − 1)</source>
      <translation>Olofsson (diviseur n − 1)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Card (divisor n)</source>
      <translation>Card (diviseur n)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Allocation among strata</source>
      <translation>Allocation entre les strates</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>“minimum” gives every stratum enough units to be assessed, and the rest by size. The others can leave a rare stratum with none, except “equal”.</source>
      <translation>« minimum » donne à chaque strate assez d’unités pour être évaluée, et répartit le reste selon la taille. Les autres, sauf « equal », peuvent laisser une strate rare sans unité.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Minimum per stratum</source>
      <translation>Minimum par strate</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>For the “minimum” allocation. If empty: 50, or fewer when the total is small; 10 to 30 with a target class.</source>
      <translation>Pour l’allocation « minimum ». Si vide : 50, ou moins si le total est faible ; de 10 à 30 avec une classe cible.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Expected user's accuracy (%)</source>
      <translation>Précision de l’utilisateur attendue (%)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>The share of a mapped class that you expect to be correct. If unsure, choose a low value.</source>
      <translation>La part d’une classe cartographiée que vous pensez correcte. Dans le doute, choisissez une valeur basse.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Expected user's accuracy of single classes (%)</source>
      <translation>Précision de l’utilisateur attendue par classe (%)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Such as: 2=70, Forest=92.5. Other classes take the general expected accuracy.</source>
      <translation>Par exemple : 2=70, Forêt=92.5. Les autres classes prennent la précision attendue générale.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Target class (for its area)</source>
      <translation>Classe cible (pour sa superficie)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>A value of the map or a name from its legend. The strata and the allocation are then chosen for this class's area. A polygon map or a table gets the allocation only.</source>
      <translation>Une valeur de la carte ou un nom de sa légende. Les strates et l’allocation sont alors choisies pour la superficie de cette classe. Avec une carte de polygones ou une table, seule l’allocation l’est.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>“auto” is “area” with a target class and “overall” without; both aim at the interval that the assessment will show. The rest are textbook formulas, compared in the report. A standard error makes “auto” choose “cochran”, and margins of single classes “perclass”.</source>
      <translation>« auto » équivaut à « area » avec une classe cible et à « overall » sinon ; les deux visent l’intervalle que donnera l’évaluation. Les autres sont des formules classiques, comparées dans le rapport. Avec une erreur type, « auto » choisit « cochran », et avec des marges par classe, « perclass ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Target margin of error (percentage points)</source>
      <translation>Marge d’erreur visée (points de pourcentage)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Of overall accuracy, or of each class's share.</source>
      <translation>Sur la précision globale, ou sur la part de chaque classe.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Total sample size, in place of a method</source>
      <translation>Taille totale de l’échantillon, au lieu d’une méthode</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Margin of error for the target class (% of its area)</source>
      <translation>Marge d’erreur pour la classe cible (% de sa superficie)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>“interval” is half the width of the interval that the assessment shows. “conventional” is z × SE, which carbon standards set thresholds on. For a rare class it is narrower, and so needs fewer units.</source>
      <translation>« interval » est la demi-largeur de l’intervalle que donne l’évaluation. « conventional » est z × ET, la marge sur laquelle les standards carbone fixent des seuils. Pour une classe rare, elle est plus étroite, et demande donc moins d’unités.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Margins of single classes' shares (percentage points)</source>
      <translation>Marges sur la part de chaque classe (points de pourcentage)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>For the method “perclass”, such as: 2=0.5, Forest=3.</source>
      <translation>Pour la méthode « perclass », par exemple : 2=0.5, Forêt=3.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Target standard error (percentage points)</source>
      <translation>Erreur type visée (points de pourcentage)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Of overall accuracy, for the method “cochran”. If empty, the margin sets it.</source>
      <translation>Celle de la précision globale, pour la méthode « cochran ». Si vide, la marge la détermine.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Margin of error for the target class in hectares, in place of a per cent</source>
      <translation>Marge d’erreur pour la classe cible en hectares, au lieu d’un pourcentage</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Expected producer's accuracy of the target class (%)</source>
      <translation>Précision du producteur attendue pour la classe cible (%)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>How much of the class the map finds. If empty, its user's accuracy is used.</source>
      <translation>La part de la classe que la carte retrouve. Si vide, sa précision de l’utilisateur est utilisée.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Units in a finite population</source>
      <translation>Unités d’une population finie</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Lowers the textbook sizes and the standard errors when the units are few.</source>
      <translation>Réduit les tailles des formules classiques et les erreurs types quand les unités sont peu nombreuses.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Take the map's cells as a finite population</source>
      <translation>Traiter les cellules de la carte comme une population finie</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Number of classes, in place of a map</source>
      <translation>Nombre de classes, au lieu d’une carte</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>The classes are taken to be equal in size.</source>
      <translation>Les classes sont supposées de même taille.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Shares of the classes (%), in place of a map</source>
      <translation>Parts des classes (%), au lieu d’une carte</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Such as: 60, 30, 10, or with names: Forest=70, Water=30.</source>
      <translation>Par exemple : 60, 30, 10, ou avec des noms : Forêt=70, Eau=30.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Sample (points or a table)</source>
      <translation>Échantillon (points ou table)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>What was observed at each point. If empty, the field “reference” is used; or, with a background and no such field, every point is a presence.</source>
      <translation>Ce qui a été observé à chaque point. Si vide, le champ « reference » est utilisé ; ou, avec un arrière-plan et sans ce champ, chaque point est une présence.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Reference values that mean presence</source>
      <translation>Valeurs de référence signifiant la présence</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>If empty, presence is 1, or any count above 0.</source>
      <translation>Si vide, la présence est 1, ou tout effectif supérieur à 0.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Background points to draw from the map, if there are no absences</source>
      <translation>Points d’arrière-plan à tirer sur la carte, à défaut d’absences</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>10000 is usual. They are drawn within the study area, if there is one.</source>
      <translation>10000 en général. Ils sont tirés dans la zone d’étude, s’il y en a une.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Or a layer of background points</source>
      <translation>Ou une couche de points d’arrière-plan</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Pseudo-absences too. With score fields, it needs fields of the same names.</source>
      <translation>Ou de pseudo-absences. Avec des champs de scores, elle doit avoir des champs de même nom.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Or the reference value that marks background points</source>
      <translation>Ou la valeur de référence des points d’arrière-plan</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>For one table of presences and background points or pseudo-absences: often 0.</source>
      <translation>Pour une seule table de présences et de points d’arrière-plan ou de pseudo-absences : souvent 0.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>How to choose the threshold</source>
      <translation>Choix du seuil</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>“tss” maximises TSS, and “equal” makes sensitivity and specificity equal. “p10” is the 10th percentile of the presences' scores, and “minimum” the lowest.</source>
      <translation>« tss » maximise le TSS, et « equal » égalise la sensibilité et la spécificité. « p10 » est le 10e centile des scores des présences, et « minimum » le plus bas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Fold field</source>
      <translation>Champ de pli</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Each cross-validation fold is tested at the threshold that the others choose.</source>
      <translation>Chaque pli de la validation croisée est testé au seuil choisi sur les autres.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Use the mean score within (metres)</source>
      <translation>Utiliser le score moyen dans un rayon de (mètres)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Allows for imprecise locations. A map of classes gives its majority class.</source>
      <translation>Tient compte des localisations imprécises. Une carte de classes donne sa classe majoritaire.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Score that means certainty</source>
      <translation>Score qui signifie la certitude</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>For calibration. If empty, it is 1, 100 or 1000, whichever the scores fit.</source>
      <translation>Pour la calibration. Si vide, il vaut 1, 100 ou 1000, selon les scores.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Background value</source>
      <translation>Valeur d’arrière-plan</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Radius of the mean score or majority class</source>
      <translation>Rayon du score moyen ou de la classe majoritaire</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>{arg.radius} needs the scores to come from a raster. Set it to 0.</source>
      <translation>{arg.radius} nécessite que les scores proviennent d’un raster. Réglez-le sur 0.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>No point lies on the classes of {arg.map_present}: “{value}”.</source>
      <translation>Aucun point ne se trouve dans les classes de {arg.map_present} : « {value} ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>“{layer}” has named classes, whose codes were read as scores. That is right only if a higher code means more suitable.</source>
      <translation>« {layer} » a des classes nommées, dont les codes ont été lus comme des scores. Ce n’est correct que si un code plus élevé signifie un milieu plus favorable.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>“{layer}” must hold points to be a background on a map or study area.</source>
      <translation>« {layer} » doit contenir des points pour servir d’arrière-plan avec une carte ou une zone d’étude.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Drawn points have no score fields. Give every model as a map, or give {arg.background} or {arg.background_value}.</source>
      <translation>Les points tirés n’ont pas de champs de scores. Donnez chaque modèle sous forme de carte, ou donnez {arg.background} ou {arg.background_value}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Choose the field that holds presence and absence. If every point is a presence, give BACKGROUND points or set BACKGROUND_COUNT instead.</source>
      <translation>Choisissez le champ qui contient la présence et l’absence. Si chaque point est une présence, donnez plutôt des points dans BACKGROUND ou renseignez BACKGROUND_COUNT.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>“{model}” holds classes, such as “{label}”, not scores. In “Assess a presence model” (assesspresence), set {arg.map_present} to those that mean presence. To compare maps of classes, use “Compare maps” (comparemaps).</source>
      <translation>« {model} » contient des classes, comme « {label} », et non des scores. Dans « Évaluer un modèle de présence » (assesspresence), indiquez dans {arg.map_present} celles qui signifient la présence. Pour comparer des cartes de classes, utilisez « Comparer des cartes » (comparemaps).</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Width of saved figures (mm; as in the report if empty)</source>
      <translation>Largeur des figures enregistrées (mm ; comme dans le rapport si vide)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Height of saved figures (mm; follows the width if empty)</source>
      <translation>Hauteur des figures enregistrées (mm ; suit la largeur si vide)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Resolution of PNG figures (dpi)</source>
      <translation>Résolution des figures PNG (ppp)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Report</source>
      <translation>Rapport</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>HTML files</source>
      <translation>Fichiers HTML</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Results for scripts and comparisons</source>
      <translation>Résultats pour les scripts et les comparaisons</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>JSON files</source>
      <translation>Fichiers JSON</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Format of saved figures</source>
      <translation>Format des figures enregistrées</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Figures</source>
      <translation>Figures</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>This report has no figures to save.</source>
      <translation>Ce rapport n’a aucune figure à enregistrer.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Table of class or stratum sizes</source>
      <translation>Table des tailles des classes ou des strates</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>A row for each class or stratum, with its size.</source>
      <translation>Une ligne par classe ou par strate, avec sa taille.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Class or stratum field of the sizes</source>
      <translation>Champ de classe ou de strate de la table des tailles</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Size field of the sizes</source>
      <translation>Champ de taille de la table des tailles</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Unit of the sizes</source>
      <translation>Unité des tailles</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>“auto” takes the unit that the table states, or that matches the map's area. Shares may be proportions or percentages.</source>
      <translation>« auto » prend l’unité qu’indique la table, ou celle qui correspond à la superficie de la carte. Les parts peuvent être des proportions ou des pourcentages.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Total area in hectares, for shares or cells</source>
      <translation>Superficie totale en hectares, pour des parts ou des cellules</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Without it, sizes in shares or cells give shares of the area but no hectares.</source>
      <translation>Sans elle, des tailles en parts ou en cellules donnent des parts de la superficie, mais pas d’hectares.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Substrata</source>
      <translation>Sous-strates</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>“edges” splits each class of a raster by edge density, and puts more units where errors gather. It serves all classes at once. A target class makes its own substrata.</source>
      <translation>« edges » subdivise chaque classe d’un raster selon la densité de bordures, et place plus d’unités là où les erreurs se concentrent. Cela sert à toutes les classes à la fois. Une classe cible crée ses propres sous-strates.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Second map, for substrata</source>
      <translation>Seconde carte, pour les sous-strates</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Probability raster, for substrata</source>
      <translation>Raster de probabilité, pour les sous-strates</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>An independent map with the same class values, on any grid. Errors gather where the two maps differ.</source>
      <translation>Une carte indépendante ayant les mêmes valeurs de classe, sur une grille quelconque. Les erreurs se concentrent là où les deux cartes diffèrent.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>From 0 to 1 or in per cent, on any grid. It is averaged with the neighbourhood.</source>
      <translation>De 0 à 1 ou en pourcentage, sur une grille quelconque. Il est moyenné avec le voisinage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Band of the probability raster</source>
      <translation>Bande du raster de probabilité</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>What that raster holds</source>
      <translation>Contenu de ce raster</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>The “probability” of the target class, or the “confidence” in each mapped class.</source>
      <translation>La probabilité de la classe cible (« probability »), ou la confiance dans chaque classe cartographiée (« confidence »).</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Probability raster</source>
      <translation>Raster de probabilité</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Second map</source>
      <translation>Seconde carte</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>{arg.probability} has values below 0 or above 100. Give probabilities from 0 to 1, or in per cent, and check its nodata.</source>
      <translation>{arg.probability} a des valeurs inférieures à 0 ou supérieures à 100. Donnez des probabilités de 0 à 1, ou en pourcentage, et vérifiez sa valeur nodata.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>“{layer}” does not overlap “{map}”. Check the CRS of each.</source>
      <translation>« {layer} » ne se superpose pas à « {map} ». Vérifiez le SCR de chaque couche.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>“{layer}” has none of the class values of “{map}”. Reclassify it.</source>
      <translation>« {layer} » n’a aucune des valeurs de classe de « {map} ». Reclassez-la.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/supplement.py" />
      <source>Supplement for reviewers</source>
      <translation>Annexe pour les évaluateurs</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/supplement.py" />
      <source>The sample units, the strata and an R script that recomputes the estimates with the survey package. It holds no coordinates.</source>
      <translation>Les unités d’échantillonnage, les strates et un script R qui recalcule les estimations avec le paquet survey. Elle ne contient pas de coordonnées.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/tables.py" />
      <source>{parameter} cannot be opened as a vector layer or a table.</source>
      <translation>Impossible d’ouvrir {parameter} comme couche vecteur ou comme table.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/tables.py" />
      <source>Choose the layer or table of the sample.</source>
      <translation>Choisissez la couche ou la table de l’échantillon.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/values.py" />
      <source>{parameter} must list {expected_count} values; got {count}.</source>
      <translation>{parameter} doit lister {expected_count} valeurs ; il y en a {count}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/values.py" />
      <source>{parameter} needs {width} values in each row, blank or not; got {count}.</source>
      <translation>{parameter} nécessite {width} valeurs par ligne, vides ou non ; il y en a {count}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/crs.py" />
      <source>no CRS</source>
      <translation>aucun SCR</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/crs.py" />
      <source>a custom CRS</source>
      <translation>un SCR personnalisé</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/crs.py" />
      <source>“{layer}” is in {crs} and spans {extent}.</source>
      <translation>« {layer} » ({crs}) a pour emprise {extent}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/crs.py" />
      <source>QGIS has lost the definition of the CRS {crs}. Remove the layer that has this CRS from the project and add it again, or restart QGIS.</source>
      <translation>QGIS a perdu la définition du SCR {crs}. Retirez du projet la couche qui a ce SCR et ajoutez-la de nouveau, ou redémarrez QGIS.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/alignment.py" />
      <source>“{other}” was transformed from {source} to {target}, the CRS of “{lead}”.</source>
      <translation>« {other} » a été reprojetée de {source} vers {target}, le SCR de « {lead} ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/alignment.py" />
      <source>Only one of “{lead}” and “{other}” has a CRS, so their coordinates were taken to be the same.</source>
      <translation>Une seule des couches « {lead} » et « {other} » a un SCR, leurs coordonnées ont donc été supposées être dans le même système.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/alignment.py" />
      <source>Each cell of “{lead}” took the class of “{other}” at its centre.</source>
      <translation>Chaque cellule de « {lead} » a pris la classe de « {other} » en son centre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/alignment.py" />
      <source>The grids differ. “{other}” was aligned by nearest neighbour on the grid of “{lead}”, whose cells are as fine or finer.</source>
      <translation>Les grilles diffèrent. « {other} » a été alignée au plus proche voisin sur la grille de « {lead} », dont les cellules sont au moins aussi fines.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>No area of “{layer}” lies that far from a boundary. Use a smaller setback.</source>
      <translation>Aucune partie de « {layer} » n’est aussi loin d’une limite. Réduisez le retrait.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>No class of “{layer}” lies in the regions. Check the CRS of each.</source>
      <translation>Aucune classe de « {layer} » ne se trouve dans les régions. Vérifiez le SCR de chaque couche.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>No sample unit lies on “{layer}”. {samples} {map} Check that each has the right CRS.</source>
      <translation>Aucune unité d’échantillonnage ne se trouve sur « {layer} ». {samples} {map} Vérifiez que chaque couche a le bon SCR.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>“{layer}” has no CRS that places it on the ground, so there are shares but no areas. Set the layer's CRS to get areas.</source>
      <translation>« {layer} » n’a pas de SCR qui la situe sur le terrain : il y a donc des parts, mais pas de superficies. Définissez le SCR de la couche pour les obtenir.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>“{layer}” has no CRS, so a radius in metres means nothing on it. Set the layer's CRS, or use no radius.</source>
      <translation>« {layer} » n’a pas de SCR, un rayon en mètres n’y a donc aucun sens. Définissez le SCR de la couche, ou n’utilisez pas de rayon.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>The coordinates of “{layer}” look like degrees, but its CRS, {crs}, is projected. Set the layer's true CRS.</source>
      <translation>Les coordonnées de « {layer} » ressemblent à des degrés, mais son SCR, {crs}, est projeté. Définissez le véritable SCR de la couche.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>The coordinates of “{layer}” do not fit its CRS, {crs}: they lie off the globe. Set the layer's true CRS.</source>
      <translation>Les coordonnées de « {layer} » ne correspondent pas à son SCR, {crs} : elles sortent du globe. Définissez le vrai SCR de la couche.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>“{layer}” has values that usually mean no data, and they are counted as classes: {values}. If they are not classes, add them to {arg.ignore}.</source>
      <translation>« {layer} » a des valeurs qui signifient d’ordinaire l’absence de données, et elles sont comptées comme des classes : {values}. Si ce ne sont pas des classes, ajoutez-les à {arg.ignore}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>Ignored values are left out ({values}); they cover {share:.2%} of the map.</source>
      <translation>Les valeurs ignorées sont exclues ({values}) ; elles couvrent {share:.2%} de la carte.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>Every class of “{layer}” is among the values to ignore. Ignore fewer.</source>
      <translation>Toutes les classes de « {layer} » font partie des valeurs à ignorer. Ignorez-en moins.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>“{layer}” holds no classes. Check its band or field, and its nodata.</source>
      <translation>« {layer} » ne contient aucune classe. Vérifiez sa bande ou son champ, et sa valeur nodata.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>No class of “{layer}” ({crs}) lies in the study area “{area}” ({area_crs}). Check that they overlap, and that each has the right CRS.</source>
      <translation>Aucune classe de « {layer} » ({crs}) ne se trouve dans la zone d’étude « {area} » ({area_crs}). Vérifiez qu’elles se superposent, et que chacune a le bon SCR.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>it cannot be opened</source>
      <translation>ouverture impossible</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>“{layer}” is placed by control points, so its cells form no grid. Warp it with nearest-neighbour resampling first.</source>
      <translation>« {layer} » est géoréférencée par des points de contrôle, ses cellules ne forment donc pas une grille. Reprojetez-la d’abord, avec un rééchantillonnage au plus proche voisin.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>it holds complex numbers</source>
      <translation>elle contient des nombres complexes</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>“{layer}” cannot be read in full ({reason}). Check that the file is complete and, for a mosaic, that all its sources are in place.</source>
      <translation>Impossible de lire « {layer} » en entier ({reason}). Vérifiez que le fichier est complet et, pour une mosaïque, que toutes ses sources sont en place.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>some of its cells are missing</source>
      <translation>certaines de ses cellules manquent</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>“{layer}” is a web map, or another layer whose cells cannot be read exactly. Use the classified raster itself, such as a GeoTIFF.</source>
      <translation>« {layer} » est une carte web, ou une autre couche dont les cellules ne peuvent pas être lues exactement. Utilisez le raster classifié lui-même, par exemple un GeoTIFF.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/line_frame.py" />
      <source>“{layer}” has no line to draw along. Check its CRS and its field, and that it meets the map and the study area.</source>
      <translation>« {layer} » n’a aucune ligne le long de laquelle tirer. Vérifiez son SCR et son champ, et qu’elle recoupe la carte et la zone d’étude.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/overlay.py" />
      <source>The reference spans {share:.3g}% of the map's extent, and the rest of the map was not read. The results describe only where both have a class.</source>
      <translation>La référence couvre {share:.3g} % de l’emprise de la carte, et le reste de la carte n’a pas été lu. Les résultats ne décrivent que les lieux où les deux ont une classe.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/overlay.py" />
      <source>Cells where “{layer}” is absent or has no data ({values}) are left out: {cells:,}.</source>
      <translation>Les cellules où « {layer} » est absente ou sans données ({values}) sont exclues : {cells:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/overlay.py" />
      <source>“{map}” and “{other}” have no class at the same location in the study area. {extents} Check that they overlap, and that each has the right CRS and nodata.</source>
      <translation>« {map} » et « {other} » n’ont de classe en aucun lieu commun de la zone d’étude. {extents} Vérifiez qu’elles se superposent, et que chacune a le bon SCR et la bonne valeur nodata.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/overlay.py" />
      <source>“{map}” and “{other}” have no class at the same location. {extents} Check that they overlap, and that each has the right CRS and nodata.</source>
      <translation>« {map} » et « {other} » n’ont de classe en aucun lieu commun. {extents} Vérifiez qu’elles se superposent, et que chacune a le bon SCR et la bonne valeur nodata.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>Polygons of “{layer}” overlap, by {share:.3g}% of the map's area. Each location is counted once, for the polygon that comes later in the layer.</source>
      <translation>Des polygones de « {layer} » se superposent, sur {share:.3g} % de la superficie de la carte. Chaque lieu est compté une fois, pour le polygone qui vient en dernier dans la couche.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>Invalid polygons in “{layer}” were repaired for this run: {count:,}.</source>
      <translation>Polygones invalides de « {layer} » réparés pour cette exécution : {count:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>Polygons of “{layer}” with no class are left out: {count:,}.</source>
      <translation>Les polygones de « {layer} » sans classe sont exclus : {count:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>Features of “{layer}” with no polygon are left out: {count:,}.</source>
      <translation>Les entités de « {layer} » sans polygone sont exclues : {count:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>field {field}</source>
      <translation>champ {field}</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>each feature</source>
      <translation>chaque entité</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>The field “{field}” of “{layer}” has {count:,} different values, too many for classes. Choose the field that holds the class.</source>
      <translation>Le champ « {field} » de « {layer} » a {count:,} valeurs différentes, trop pour des classes. Choisissez le champ qui contient la classe.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygons.py" />
      <source>A geometry operation failed ({reason}). Run “Fix geometries” on the layers.</source>
      <translation>Une opération géométrique a échoué ({reason}). Exécutez « Réparer les géométries » sur les couches.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/probe.py" />
      <source>The map has no CRS, so it can have no radius of {radius:g} metres.</source>
      <translation>La carte n’a pas de SCR, elle ne peut donc pas avoir de rayon de {radius:g} mètres.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_frame.py" />
      <source>A setback can span at most {limit} cells of the map. Use a smaller one.</source>
      <translation>Un retrait peut couvrir au plus {limit} cellules de la carte. Réduisez-le.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>“{layer}” looks like a continuous surface, not a map of classes: it has many fractional values, or more than {limit:,} different ones. For measurements such as biomass or canopy cover, use “Assess a continuous map” (assesscontinuous). For suitability scores, use “Assess a presence model” (assesspresence) or “Compare presence models” (comparemodels). For classes, reclassify it first.</source>
      <translation>« {layer} » ressemble à une surface continue, et non à une carte de classes : elle a beaucoup de valeurs décimales, ou plus de {limit:,} valeurs différentes. Pour des mesures comme la biomasse ou le couvert arboré, utilisez « Évaluer une carte continue » (assesscontinuous). Pour des scores de favorabilité, utilisez « Évaluer un modèle de présence » (assesspresence) ou « Comparer des modèles de présence » (comparemodels). Pour des classes, reclassez-la d’abord.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>band {band}</source>
      <translation>bande {band}</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>nodata, or no class in the attribute table</source>
      <translation>nodata, ou sans classe dans la table attributaire</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>masked, or not a number</source>
      <translation>masquées, ou non numériques</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>Cells with no data ({values}) are left out: {cells:,} in “{layer}”.</source>
      <translation>Les cellules sans données ({values}) sont exclues : {cells:,} dans « {layer} ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>“{layer}” is rotated. Its own cells were counted, not the resampled ones that QGIS draws.</source>
      <translation>« {layer} » a une rotation. Ses propres cellules ont été comptées, et non les cellules rééchantillonnées qu’affiche QGIS.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>A threshold cannot be applied to a column of the attribute table of “{layer}”. Leave {arg.map_field} empty, or reclassify the raster to that column first.</source>
      <translation>Un seuil ne peut pas s’appliquer à une colonne de la table attributaire de « {layer} ». Laissez {arg.map_field} vide, ou reclassez d’abord le raster selon cette colonne.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/reprojection.py" />
      <source>A polygon of “{layer}” has an edge from longitude {start:g} to {end:g}. If it crosses 180°, split the polygon there or use longitudes from 0 to 360. If it goes round the globe, add vertices with “Densify by interval”.</source>
      <translation>Un polygone de « {layer} » a un côté allant de la longitude {start:g} à {end:g}. S’il traverse 180°, coupez-y le polygone ou utilisez des longitudes de 0 à 360. S’il fait le tour du globe, ajoutez des sommets avec « Densifier par intervalle ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/reprojection.py" />
      <source>“{layer}” cannot be transformed from {source} to {target}. Check that each layer has the right CRS.</source>
      <translation>Impossible de reprojeter « {layer} » de {source} vers {target}. Vérifiez que chaque couche a le bon SCR.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/sample_polygons.py" />
      <source>Polygons too small to hold a cell's centre count as the one cell under their middle: {count:,}.</source>
      <translation>Les polygones trop petits pour contenir le centre d’une cellule comptent pour la cellule située sous leur milieu : {count:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/sample_polygons.py" />
      <source>Sample polygons overlap: later ones cover {share:.3g}% of the area drawn, in {count:,} of the polygons. Each location is counted once, for the later polygon.</source>
      <translation>Des polygones d’échantillon se superposent : les derniers recouvrent {share:.3g} % de la superficie dessinée, dans {count:,} des polygones. Chaque lieu est compté une fois, pour le dernier polygone.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/study_area.py" />
      <source>The study area “{layer}” has no polygons. Check its selection and filter.</source>
      <translation>La zone d’étude « {layer} » n’a aucun polygone. Vérifiez sa sélection et son filtre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/study_area.py" />
      <source>“{layer}” has more than {limit:,} regions. Choose a field with fewer.</source>
      <translation>« {layer} » a plus de {limit:,} régions. Choisissez un champ qui en a moins.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/study_area.py" />
      <source>“{layer}” has no named polygon near the map. Check its CRS and its field.</source>
      <translation>« {layer} » n’a aucun polygone nommé près de la carte. Vérifiez son SCR et son champ.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/surface.py" />
      <source>“{layer}” has no values in the area to assess. Check its band and nodata, {arg.ignore} and {arg.study_area}.</source>
      <translation>« {layer} » n’a aucune valeur dans la zone à évaluer. Vérifiez sa bande et sa valeur nodata, {arg.ignore} et {arg.study_area}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/surface.py" />
      <source>Plots that lie partly on no data have the mean of the rest: {count:,}.</source>
      <translation>Placettes situées en partie sur des cellules sans données, qui reçoivent la moyenne du reste : {count:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/zonal_statistics.py" />
      <source>“{layer}” has no value in any class of “{map}”. Check that they overlap, and that each has the right CRS and nodata.</source>
      <translation>« {layer} » n’a de valeur dans aucune classe de « {map} ». Vérifiez qu’elles se superposent, et que chacune a le bon SCR et la bonne valeur nodata.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/record_selection.py" />
      <source>“{table}” has no geometry, so a boundary cannot apply. Clear the boundary.</source>
      <translation>« {table} » n’a pas de géométrie, un périmètre ne peut donc pas s’appliquer. Retirez le périmètre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/record_selection.py" />
      <source>“{table}” has no rows. Check its selection and filter.</source>
      <translation>« {table} » n’a aucune ligne. Vérifiez sa sélection et son filtre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/record_selection.py" />
      <source>No feature of “{table}” ({crs}) lies within “{boundary}” ({boundary_crs}). Check that they overlap, and that each has the right CRS.</source>
      <translation>Aucune entité de « {table} » ({crs}) ne se trouve dans « {boundary} » ({boundary_crs}). Vérifiez que les couches se superposent, et que chacune a le bon SCR.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/samples.py" />
      <source>“{samples}” has no locations, so “{layer}” cannot be read at the sample units. Load it as points, or choose the field that holds that class.</source>
      <translation>« {samples} » n’a pas de localisations, « {layer} » ne peut donc pas être lue aux unités d’échantillonnage. Chargez-la sous forme de points, ou choisissez le champ qui contient cette classe.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/samples.py" />
      <source>“{samples}” must hold points for “{layer}” to be read at them.</source>
      <translation>« {samples} » doit contenir des points pour que « {layer} » y soit lue.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/features.py" />
      <source>It has {count:,} rows, and the limit is {limit:,}. Select fewer.</source>
      <translation>Il y a {count:,} lignes, et la limite est de {limit:,}. Sélectionnez-en moins.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/features.py" />
      <source>Feature {id} has several points, and a sample unit has one. Split it with “Multipart to singleparts”.</source>
      <translation>L’entité {id} a plusieurs points, alors qu’une unité d’échantillonnage n’en a qu’un. Séparez-les avec « De morceaux multiples à morceaux uniques ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>The file is over {limit:,} MB. Save the table as a GeoPackage.</source>
      <translation>Le fichier dépasse {limit:,} Mo. Enregistrez la table en GeoPackage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>It is not {encoding} text. Save it as “CSV UTF-8”, or as an XLSX or ODS file, or load it as a layer and set the layer's encoding.</source>
      <translation>Ce n’est pas du texte {encoding}. Enregistrez le fichier en « CSV UTF-8 », ou au format XLSX ou ODS, ou chargez-le comme couche et réglez l’encodage de la couche.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>The file cannot be read ({cause}).</source>
      <translation>Impossible de lire le fichier ({cause}).</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>It has no sheet “{name}”. Its sheets are: {sheets}.</source>
      <translation>Il n’y a pas de feuille « {name} ». Les feuilles sont : {sheets}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>“{table}” has a title above its column names, which QGIS has taken for them. Delete the title from the file, or add it as delimited text and set “Number of header lines to discard”.</source>
      <translation>« {table} » a un titre au-dessus des noms de colonnes, et QGIS l’a pris pour ces noms. Supprimez le titre du fichier, ou ajoutez le fichier comme texte délimité et réglez « Nombre de lignes à ignorer ».</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>The sheet “{name}” holds no table. {sheet_list}</source>
      <translation>La feuille « {name} » ne contient aucune table. {sheet_list}</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>The workbook's sheets are: {sheets}. To read another, load it as a layer, or add |layername= and its name to the path.</source>
      <translation>Les feuilles du classeur sont : {sheets}. Pour en lire une autre, chargez-la comme couche, ou ajoutez |layername= et son nom au chemin.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/source.py" />
      <source>Problem with {input}: {problem}</source>
      <translation>Problème avec {input} : {problem}</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/source.py" />
      <source>The fields of “{layer}” are: {fields}.</source>
      <translation>Les champs de « {layer} » sont : {fields}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/source.py" />
      <source>“{table}” has no field “{field}”. {field_list}</source>
      <translation>« {table} » n’a pas de champ « {field} ». {field_list}</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/source.py" />
      <source>the field “{field}” of “{table}”</source>
      <translation>le champ « {field} » de « {table} »</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/team_files.py" />
      <source>{arg.samples} needs a field “sample_id” with an id for each unit.</source>
      <translation>{arg.samples} doit avoir un champ « sample_id » avec un identifiant pour chaque unité.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/team_files.py" />
      <source>{arg.samples} must be a layer of points with a CRS, and not empty.</source>
      <translation>{arg.samples} doit être une couche de points non vide, avec un SCR.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/team_files.py" />
      <source>The plots would have {count:,} sub-points, and the limit is {limit:,}.</source>
      <translation>Les placettes auraient {count:,} sous-points, et la limite est de {limit:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/team_files.py" />
      <source>{count:,} points of {arg.samples} have no location on the globe.</source>
      <translation>{count:,} points de {arg.samples} n’ont pas de localisation sur le globe.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/team_files.py" />
      <source>“{file}” cannot be read as a table, a layer of points or a KML file.</source>
      <translation>« {file} » ne peut pas être lu comme une table, une couche de points ou un fichier KML.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/training.py" />
      <source>“{layer}” has no locations, so the sample cannot be checked against the training data. Check its selection and filter, or clear {arg.training}.</source>
      <translation>« {layer} » n’a pas de localisations, l’échantillon ne peut donc pas être confronté aux données d’entraînement. Vérifiez sa sélection et son filtre, ou videz {arg.training}.</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Not set</source>
      <translation>Non renseigné</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Temporary, unless you choose a file</source>
      <translation>Temporaire, sauf si vous choisissez un fichier</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Add a layer: {title}</source>
      <translation>Ajouter une couche : {title}</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Everywhere</source>
      <translation>Partout</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Selected features only ({count})</source>
      <translation>Entités sélectionnées uniquement ({count})</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Add files…</source>
      <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Remove from the list</source>
      <translation>Retirer de la liste</translation>
    </message>
    <message>
      <location filename="../ui/forms/form.py" />
      <source>More options</source>
      <translation>Plus d’options</translation>
    </message>
    <message>
      <location filename="../ui/forms/form.py" />
      <source>Output files and layers</source>
      <translation>Fichiers et couches en sortie</translation>
    </message>
    <message>
      <location filename="../ui/labelling/chart.py" />
      <source>Group: {name}</source>
      <translation>Groupe : {name}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/chart.py" />
      <source>Reading the time series…</source>
      <translation>Lecture de la série temporelle…</translation>
    </message>
    <message>
      <location filename="../ui/labelling/chart.py" />
      <source>The time series has no data here.</source>
      <translation>La série temporelle n’a pas de données ici.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/chart.py" />
      <source>The time series cannot be read: {cause}</source>
      <translation>Impossible de lire la série temporelle : {cause}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/chart.py" />
      <source>The chart needs the Python package matplotlib.</source>
      <translation>Le graphique nécessite le paquet Python matplotlib.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/controller.py" />
      <source>Stopped, because the layer now has another data source.</source>
      <translation>Arrêté, car la couche a changé de source de données.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/controller.py" />
      <source>Cannot interpret</source>
      <translation>Non interprétable</translation>
    </message>
    <message>
      <location filename="../ui/labelling/controller.py" />
      <source>Reason</source>
      <translation>Motif</translation>
    </message>
    <message>
      <location filename="../ui/labelling/controller.py" />
      <source>This sample unit has no location: the views do not show it.</source>
      <translation>Cette unité d’échantillonnage n’a pas de localisation : les vues ne la montrent pas.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/controller.py" />
      <source>All done. Every label is saved.</source>
      <translation>Terminé. Toutes les étiquettes sont enregistrées.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>Label a sample</source>
      <translation>Étiqueter un échantillon</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>Save the temporary sample in a new file</source>
      <translation>Enregistrer l’échantillon temporaire dans un nouveau fichier</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>Reading the map…</source>
      <translation>Lecture de la carte…</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>The note on unit {id} could not be saved: {note}</source>
      <translation>La note sur l’unité {id} n’a pas pu être enregistrée : {note}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>Save the plots in a new file</source>
      <translation>Enregistrer les placettes dans un nouveau fichier</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>GeoPackage</source>
      <translation>GeoPackage</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>“{layer}” is temporary, and its labels would be lost. Save it first.</source>
      <translation>« {layer} » est temporaire, et ses étiquettes seraient perdues. Enregistrez-la d’abord.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/plots.py" />
      <source>Plots need a CRS and a point for every unit, which “{layer}” lacks.</source>
      <translation>Les placettes nécessitent un SCR et un point par unité, ce qui manque à « {layer} ».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/plots.py" />
      <source>Plots need a distinct id for every unit, but “{field}” has blanks or repeats.</source>
      <translation>Les placettes nécessitent un identifiant distinct par unité, mais « {field} » a des valeurs vides ou répétées.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/plots.py" />
      <source>{layer} (plots)</source>
      <translation>{layer} (placettes)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/plots.py" />
      <source>The plots of “{layer}” could not be created: {details}</source>
      <translation>Impossible de créer les placettes de « {layer} » : {details}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>Name the field in which the first label is to be kept.</source>
      <translation>Nommez le champ où conserver la première étiquette.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>Type your name under “Your name”.</source>
      <translation>Saisissez votre nom dans « Votre nom ».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>No sample unit is selected in “{layer}”. Select some first.</source>
      <translation>Aucune unité d’échantillonnage n’est sélectionnée dans « {layer} ». Sélectionnez-en d’abord.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>No labelled unit of “{layer}” is in disagreement.</source>
      <translation>Aucune unité étiquetée de « {layer} » n’est en désaccord.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>No unit of “{layer}” is disputed.</source>
      <translation>Aucune unité de « {layer} » n’est en désaccord.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>Choose a map, or a field to compare the labels with.</source>
      <translation>Choisissez une carte, ou un champ auquel comparer les étiquettes.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>A tie-break is saved in “{expected}”. Choose that field, not “{field}”.</source>
      <translation>Un départage est enregistré dans « {expected} ». Choisissez ce champ, et non « {field} ».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>No unit is assigned to “{name}”. The interpreters are: {names}.</source>
      <translation>Aucune unité n’est attribuée à « {name} ». Les interprètes sont : {names}.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>“{field}” holds the team's agreed labels. Choose a label field of your own.</source>
      <translation>« {field} » contient les étiquettes convenues par l’équipe. Choisissez votre propre champ d’étiquette.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>“{layer}” has no field “{field}”. Choose the output of “Import labels”, or another task.</source>
      <translation>« {layer} » n’a pas de champ « {field} ». Choisissez la sortie de l’outil « Importer des étiquettes », ou une autre tâche.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>Not undone: the label of unit {id} has since been changed elsewhere.</source>
      <translation>Annulation impossible : l’étiquette de l’unité {id} a été modifiée ailleurs entre-temps.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>None of these units has the id “{id}”.</source>
      <translation>Aucune de ces unités n’a l’identifiant « {id} ».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>“{name}” is a class already.</source>
      <translation>« {name} » est déjà une classe.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>Nothing has been labelled yet.</source>
      <translation>Rien n’a encore été étiqueté.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>There is no map to assess. Stop, and choose the map under test.</source>
      <translation>Il n’y a pas de carte à évaluer. Arrêtez, puis choisissez la carte évaluée.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>“{layer}” has no sample units to show. Check that it is not filtered.</source>
      <translation>« {layer} » n’a aucune unité d’échantillonnage à afficher. Vérifiez qu’elle n’est pas filtrée.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Unit {id}: {label}</source>
      <translation>Unité {id} : {label}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Unit {id}</source>
      <translation>Unité {id}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>cannot interpret ({reason})</source>
      <translation>non interprétable ({reason})</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Selected: {count}. Press a class key, or Esc to clear.</source>
      <translation>Sélection : {count}. Appuyez sur une touche de classe, ou sur Échap pour désélectionner.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>A class key labels all {count}. Click or drag to select fewer.</source>
      <translation>Une touche de classe étiquette les {count}. Cliquez ou faites glisser pour en sélectionner moins.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Click or drag to select exceptions. Enter goes to the next plot.</source>
      <translation>Cliquez ou faites glisser pour sélectionner les exceptions. Entrée passe à la placette suivante.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>No data</source>
      <translation>Sans données</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Review: the first label is kept in “{field}”.</source>
      <translation>Révision : la première étiquette est conservée dans « {field} ».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Not blind: seeing the map makes it look better than it is.</source>
      <translation>Pas à l’aveugle : voir la carte la fait paraître meilleure qu’elle n’est.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>No map was chosen, so none is hidden. Switch it off yourself.</source>
      <translation>Aucune carte n’a été choisie, aucune n’est donc masquée. Masquez-la vous-même.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Blind: the map and the sample are not drawn.</source>
      <translation>À l’aveugle : la carte et l’échantillon sont masqués.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>{done:,} of {total:,} reviewed</source>
      <translation>Révisés : {done:,} sur {total:,}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>{done:,} of {total:,} labelled</source>
      <translation>Étiquetés : {done:,} sur {total:,}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Back (Left arrow)</source>
      <translation>Précédent (flèche gauche)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Skip (Right arrow)</source>
      <translation>Passer (flèche droite)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Next unlabelled (End)</source>
      <translation>Prochain sans étiquette (Fin)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Undo the last label (Backspace)</source>
      <translation>Annuler la dernière étiquette (Retour arrière)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Centre again (Home)</source>
      <translation>Recentrer (Début)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Go to id</source>
      <translation>Aller à l’id</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Latitude and longitude (WGS 84)</source>
      <translation>Latitude et longitude (WGS 84)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Viewer</source>
      <translation>Visionneuse</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Open this location in your web browser</source>
      <translation>Ouvrir ce lieu dans le navigateur web</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Other %</source>
      <translation>Autre %</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Add a class</source>
      <translation>Ajouter une classe</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Cloud or shadow</source>
      <translation>Nuage ou ombre</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>No imagery</source>
      <translation>Pas d’imagerie</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Imagery too coarse</source>
      <translation>Résolution insuffisante</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Ambiguous</source>
      <translation>Ambigu</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Other…</source>
      <translation>Autre…</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Add a view</source>
      <translation>Ajouter une vue</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Scale</source>
      <translation>Échelle</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Assess what has been labelled</source>
      <translation>Évaluer ce qui est étiqueté</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>The questions could not be saved with “{layer}”: {details}</source>
      <translation>Impossible d’enregistrer les questions avec « {layer} » : {details}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>Choose the field for the labels, or type a new name.</source>
      <translation>Choisissez le champ des étiquettes, ou saisissez un nouveau nom.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>Type your name, or untick “Interpreter”.</source>
      <translation>Saisissez votre nom, ou décochez « Interprète ».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>The field “{field}” is chosen twice. Give each purpose its own field.</source>
      <translation>Le champ « {field} » est choisi deux fois. Donnez un champ distinct à chaque usage.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>The field “{field}” cannot be written to. Choose a saved text or number field that is not part of the sample's design, or type a new name.</source>
      <translation>Impossible d’écrire dans le champ « {field} ». Choisissez un champ texte ou numérique enregistré qui ne fait pas partie du plan d’échantillonnage, ou saisissez un nouveau nom.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>“{field}” is too long for a Shapefile. Use a name of ten letters at most.</source>
      <translation>« {field} » est trop long pour un Shapefile. Utilisez un nom de dix lettres au plus.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>“{layer}” has unsaved edits. Save or discard them first, so that these fields can be added: {fields}.</source>
      <translation>« {layer} » a des modifications non enregistrées. Enregistrez-les ou annulez-les d’abord, pour que ces champs puissent être ajoutés : {fields}.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>These fields could not be added to “{layer}”: {fields}. Another program may have locked it, or its format may not allow these names.</source>
      <translation>Ces champs n’ont pas pu être ajoutés à « {layer} » : {fields}. Un autre programme l’a peut-être verrouillée, ou son format n’accepte pas ces noms.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Start</source>
      <translation>Commencer</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Feature number</source>
      <translation>Numéro d’entité</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>The map</source>
      <translation>La carte</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>No map</source>
      <translation>Aucune carte</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>It supplies the classes, and is hidden while you label blind.</source>
      <translation>Elle fournit les classes, et reste masquée pendant l’étiquetage à l’aveugle.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Type a new name to add a field. Each interpreter needs a field of their own.</source>
      <translation>Saisissez un nouveau nom pour ajouter un champ. Chaque interprète doit avoir son propre champ.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Label blind</source>
      <translation>Étiqueter à l’aveugle</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Label my units blind</source>
      <translation>Étiqueter mes unités à l’aveugle</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Break ties blind</source>
      <translation>Départager à l’aveugle</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Label with everything shown</source>
      <translation>Étiqueter en voyant tout</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Review disagreements</source>
      <translation>Réviser les désaccords</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Review the selection</source>
      <translation>Réviser la sélection</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Map under test</source>
      <translation>Carte évaluée</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Band</source>
      <translation>Bande</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Class field</source>
      <translation>Champ de classe</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Save labels in</source>
      <translation>Enregistrer dans</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Task</source>
      <translation>Tâche</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Your name</source>
      <translation>Votre nom</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Compare with</source>
      <translation>Comparer avec</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Keep first label in</source>
      <translation>1re étiquette dans</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>One class</source>
      <translation>Une classe</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Cover fraction</source>
      <translation>Fraction de couvert</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Grid of sub-points</source>
      <translation>Grille de sous-points</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source> per side</source>
      <translation> par côté</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Response</source>
      <translation>Réponse</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Sub-points</source>
      <translation>Sous-points</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Plot side</source>
      <translation>Côté de placette</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Also record</source>
      <translation>Noter aussi</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>A note</source>
      <translation>Une note</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Time spent</source>
      <translation>Temps passé</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Further questions</source>
      <translation>Autres questions</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Further questions, one per line:
Year of change: 2015-2024
Driver: Fire; Logging</source>
      <translation>Autres questions, une par ligne :
Année du changement : 2015-2024
Cause : Feu ; Exploitation forestière</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>One cell</source>
      <translation>Une cellule</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Other maps, strata or any layer that could bias your labels.</source>
      <translation>Autres cartes, strates ou toute couche qui pourrait biaiser vos étiquettes.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Shuffle the order</source>
      <translation>Mélanger l’ordre</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>A sample listed class by class reveals the map's class.</source>
      <translation>Un échantillon listé classe par classe révèle la classe de la carte.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Classes that the map lacks, separated by semicolons.</source>
      <translation>Classes absentes de la carte, séparées par des points-virgules.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>A multi-band raster, or a group of rasters, to chart.</source>
      <translation>Un raster multibande, ou un groupe de rasters, pour le graphique.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Choose a viewer, or type a URL with {lat} and {lon}.</source>
      <translation>Choisissez une visionneuse, ou saisissez une URL avec {lat} et {lon}.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Preload the next units</source>
      <translation>Précharger les unités suivantes</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Time series</source>
      <translation>Série temporelle</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Web viewer</source>
      <translation>Visionneuse web</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Added classes</source>
      <translation>Classes ajoutées</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Also hide</source>
      <translation>Masquer aussi</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>As in its style</source>
      <translation>Selon son style</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>A sample unit cannot be read from “{layer}”. It was deleted, or is locked.</source>
      <translation>Impossible de lire une unité d’échantillonnage de « {layer} ». Elle a été supprimée, ou elle est verrouillée.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>“{layer}” has no field “{field}”. Choose another.</source>
      <translation>« {layer} » n’a pas de champ « {field} ». Choisissez-en un autre.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>“{layer}” is read-only, so labels cannot be saved in it. Make it writable, or export it to a GeoPackage and label that.</source>
      <translation>« {layer} » est en lecture seule, les étiquettes ne peuvent donc pas y être enregistrées. Rendez-la modifiable, ou exportez-la en GeoPackage et étiquetez cette copie.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>“{layer}” is being edited in a transaction, where labels could be rolled back. Switch editing off first.</source>
      <translation>« {layer} » est en cours d’édition dans une transaction, où les étiquettes pourraient être annulées. Quittez d’abord le mode édition.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>The field “{field}” is no longer in “{layer}”. Stop and start again.</source>
      <translation>Le champ « {field} » n’est plus dans « {layer} ». Arrêtez, puis recommencez.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>Not saved: this unit was moved or renumbered meanwhile. Look at it again.</source>
      <translation>Non enregistré : cette unité a été déplacée ou renumérotée entre-temps. Examinez-la de nouveau.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>Not saved: this unit has unsaved edits of yours. Save or discard the edits to “{layer}” first.</source>
      <translation>Non enregistré : vous avez des modifications en attente sur cette unité. Enregistrez ou annulez d’abord les modifications de « {layer} ».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>Cannot save to “{layer}”. Another program may have locked it, or the disk may be full or read-only. Correct that and try again.</source>
      <translation>Impossible d’enregistrer dans « {layer} ». Un autre programme l’a peut-être verrouillée, ou le disque est plein ou en lecture seule. Corrigez le problème et réessayez.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>The field “{field}” cannot hold “{value}”. Use a text field that is long enough, best in a GeoPackage.</source>
      <translation>Le champ « {field} » ne peut pas contenir « {value} ». Utilisez un champ texte assez long, de préférence dans un GeoPackage.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>“{layer}” is temporary and must be saved first. Switch its editing off.</source>
      <translation>« {layer} » est temporaire et doit d’abord être enregistrée. Quittez son mode édition.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>“{layer}” is temporary and must be saved first. Clear its filter.</source>
      <translation>« {layer} » est temporaire et doit d’abord être enregistrée. Retirez son filtre.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>{path} exists already. Choose a new name.</source>
      <translation>{path} existe déjà. Choisissez un nouveau nom.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>The sample could not be saved to {path}. Choose another file.</source>
      <translation>L’échantillon n’a pas pu être enregistré dans {path}. Choisissez un autre fichier.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/views.py" />
      <source>Layer or map theme of this view</source>
      <translation>Couche ou thème de carte de cette vue</translation>
    </message>
    <message>
      <location filename="../ui/labelling/views.py" />
      <source>Close this view</source>
      <translation>Fermer cette vue</translation>
    </message>
    <message>
      <location filename="../ui/labelling/views.py" />
      <source>Theme: {name}</source>
      <translation>Thème : {name}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/views.py" />
      <source>Labelling views</source>
      <translation>Vues d’étiquetage</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Plan, assess and compare…</source>
      <translation>Planifier, évaluer et comparer…</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Label a sample…</source>
      <translation>Étiqueter un échantillon…</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Manual</source>
      <translation>Manuel</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Ready-made models</source>
      <translation>Modèles prêts à l’emploi</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Plan, then draw…</source>
      <translation>Planifier, puis tirer…</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Assess two maps, then compare them…</source>
      <translation>Évaluer deux cartes, puis les comparer…</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Open this file with Processing ▸ Model Designer: {path}</source>
      <translation>Ouvrez ce fichier avec Traitement ▸ Modeleur : {path}</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Margin of user's accuracy</source>
      <translation>Marge préc. utilisateur</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Margin of area</source>
      <translation>Marge superficie</translation>
    </message>
    <message numerus="yes">
      <location filename="../ui/pages/allocation_table.py" />
      <source>{count} sample units to label</source>
      <translation>
        <numerusform>{count} unité d’échantillonnage à étiqueter</numerusform>
        <numerusform>{count} unités d’échantillonnage à étiqueter</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>A stratum with no sample units cannot be assessed. Give each one at least 2.</source>
      <translation>Une strate sans unité d’échantillonnage ne peut pas être évaluée. Donnez-en au moins 2 à chacune.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>No new sample units are needed for that margin.</source>
      <translation>Aucune nouvelle unité d’échantillonnage n’est nécessaire pour cette marge.</translation>
    </message>
    <message numerus="yes">
      <location filename="../ui/pages/allocation_table.py" />
      <source>{count} new sample units to label</source>
      <translation>
        <numerusform>{count} nouvelle unité d’échantillonnage à étiqueter</numerusform>
        <numerusform>{count} nouvelles unités d’échantillonnage à étiqueter</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>It is {margin} now.</source>
      <translation>Elle est actuellement de {margin}.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Map classes ({allocation})</source>
      <translation>Classes de la carte ({allocation})</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>{design}: {count} sample units</source>
      <translation>{design} : {count} unités d’échantillonnage</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>By region, the widest expected margin is {margin}, in {region}.</source>
      <translation>Par région, la marge attendue la plus large est {margin} ({region}).</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Expect a margin of {margin} points on overall accuracy.</source>
      <translation>Marge attendue sur la précision globale : {margin} points.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Expect a margin of {margin} on the area of {name}.</source>
      <translation>Marge attendue sur la superficie de la classe {name} : {margin}.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Map share</source>
      <translation>Part de la carte</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Go back to the planned numbers</source>
      <translation>Revenir aux nombres planifiés</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Change a count to see its effect on the margins.</source>
      <translation>Modifiez un effectif pour voir son effet sur les marges.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Designs with the same precision:</source>
      <translation>Plans donnant la même marge :</translation>
    </message>
    <message>
      <location filename="../ui/pages/areas.py" />
      <source>The report has each region.</source>
      <translation>Le rapport détaille chaque région.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>{used} of {count} points in plots can be used.</source>
      <translation>Points de placettes utilisables : {used} sur {count}.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>{used} of {count} sample units can be used.</source>
      <translation>Unités d’échantillonnage utilisables : {used} sur {count}.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>All {count} sample units can be used.</source>
      <translation>Les {count} unités d’échantillonnage sont toutes utilisables.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Left out: {reasons}.</source>
      <translation>Exclusions : {reasons}.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Count</source>
      <translation>Effectif</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Counts as</source>
      <translation>Compte comme</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Ordering the classes ranks them, as from low to high.</source>
      <translation>Ordonner les classes leur donne un rang, par exemple de faible à fort.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Move up.</source>
      <translation>Monter.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Move down.</source>
      <translation>Descendre.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Undo all changes to the classes</source>
      <translation>Annuler toutes les modifications des classes</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Use “Counts as” to match, merge or leave out classes.</source>
      <translation>Utilisez « Compte comme » pour associer, fusionner ou exclure des classes.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Its own class</source>
      <translation>Classe à part</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Not on the map</source>
      <translation>Absente de la carte</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Plan and draw a new sample</source>
      <translation>Planifier et tirer un nouvel échantillon</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Draw the sample</source>
      <translation>Tirer l’échantillon</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Add to a labelled sample, to narrow its margin</source>
      <translation>Compléter un échantillon étiqueté pour réduire sa marge</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Draw the new sample units</source>
      <translation>Tirer les nouvelles unités</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Draw a simple random, grid or other sample</source>
      <translation>Tirer un échantillon aléatoire simple, en grille ou autre</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Select rows of a layer or table at random</source>
      <translation>Sélectionner au hasard des lignes d’une couche ou table</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Select</source>
      <translation>Sélectionner</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Export a sample for a team to label</source>
      <translation>Exporter un échantillon à étiqueter en équipe</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Export</source>
      <translation>Exporter</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Import the labels of a team</source>
      <translation>Importer les étiquettes d’une équipe</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Import</source>
      <translation>Importer</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Measure the area of each class</source>
      <translation>Mesurer la superficie de chaque classe</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Measure</source>
      <translation>Mesurer</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess</source>
      <translation>Évaluer</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess a map against a labelled sample</source>
      <translation>Évaluer une carte avec un échantillon étiqueté</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Estimate areas by region and period</source>
      <translation>Estimer les superficies par région et par période</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess a presence model or a map of scores</source>
      <translation>Évaluer un modèle de présence ou une carte de scores</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess a continuous map, such as biomass or height</source>
      <translation>Évaluer une carte continue (biomasse, hauteur…)</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess an error (confusion) matrix that I already have</source>
      <translation>Évaluer une matrice de confusion existante</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess a map against a complete reference map</source>
      <translation>Évaluer une carte avec une référence exhaustive</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Compare</source>
      <translation>Comparer</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Compare maps on the same sample</source>
      <translation>Comparer des cartes sur le même échantillon</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Drag the maps in the list to change their order.</source>
      <translation>Faites glisser les cartes dans la liste pour changer leur ordre.</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Compare presence models or maps of scores</source>
      <translation>Comparer des modèles de présence ou des cartes de scores</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Compare the labels of several interpreters</source>
      <translation>Comparer les étiquettes de plusieurs interprètes</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Compare assessments made on independent samples</source>
      <translation>Comparer des évaluations sur échantillons indépendants</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>To get a results file, press “Save” above the report of an assessment.</source>
      <translation>Pour obtenir un fichier de résultats, cliquez sur « Enregistrer » au-dessus du rapport d’une évaluation.</translation>
    </message>
    <message>
      <location filename="../ui/pages/draw.py" />
      <source>Map class</source>
      <translation>Classe de la carte</translation>
    </message>
    <message>
      <location filename="../ui/pages/form_page.py" />
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../ui/pages/form_page.py" />
      <source>Label the sample…</source>
      <translation>Étiqueter l’échantillon…</translation>
    </message>
    <message>
      <location filename="../ui/pages/form_page.py" />
      <source>Choose this first.</source>
      <translation>Choisissez d’abord ceci.</translation>
    </message>
    <message>
      <location filename="../ui/pages/form_page.py" />
      <source>Replace these existing files?</source>
      <translation>Remplacer ces fichiers existants ?</translation>
    </message>
    <message numerus="yes">
      <location filename="../ui/pages/form_page.py" />
      <source>{count} sample units are in the temporary layer “{layer}” (seed {seed}).</source>
      <translation>
        <numerusform>{count} unité d’échantillonnage est dans la couche temporaire « {layer} » (graine {seed}).</numerusform>
        <numerusform>{count} unités d’échantillonnage sont dans la couche temporaire « {layer} » (graine {seed}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../ui/pages/form_page.py" />
      <source>{count} sample units are in the layer “{layer}” (seed {seed}).</source>
      <translation>
        <numerusform>{count} unité d’échantillonnage se trouve dans la couche « {layer} » (graine {seed}).</numerusform>
        <numerusform>{count} unités d’échantillonnage se trouvent dans la couche « {layer} » (graine {seed}).</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Choose your inputs on the left, or press “Try the example”.</source>
      <translation>Choisissez vos entrées à gauche, ou cliquez sur « Essayer l’exemple ».</translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Not ready yet</source>
      <translation>Pas encore prêt</translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Nothing is created until you press “{button}”.</source>
      <translation>Rien n’est créé tant que vous ne cliquez pas sur « {button} ».</translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Press “{button}” for the full report.</source>
      <translation>Cliquez sur « {button} » pour le rapport complet.</translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Preview</source>
      <translation>Aperçu</translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Choose “{input}”.</source>
      <translation>Choisissez « {input} ».</translation>
    </message>
    <message>
      <location filename="../ui/pages/plan.py" />
      <source>None: plan for overall accuracy</source>
      <translation>Aucune : viser la précision globale</translation>
    </message>
    <message>
      <location filename="../ui/pages/plan.py" />
      <source>Show the plan's report</source>
      <translation>Afficher le rapport du plan</translation>
    </message>
    <message>
      <location filename="../ui/runner.py" />
      <source>“{layer}” could not be loaded.</source>
      <translation>Impossible de charger « {layer} ».</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Sheet</source>
      <translation>Feuille</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Table</source>
      <translation>Tableau</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Contents</source>
      <translation>Sommaire</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Save figures</source>
      <translation>Enregistrer les figures</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Figure</source>
      <translation>Figure</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Width (mm)</source>
      <translation>Largeur (mm)</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Height (mm)</source>
      <translation>Hauteur (mm)</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Resolution (dpi)</source>
      <translation>Résolution (ppp)</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>All figures</source>
      <translation>Toutes les figures</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>{path} is not the report of a recent run. Open it in a web browser.</source>
      <translation>{path} n’est pas le rapport d’une exécution récente. Ouvrez-le dans un navigateur web.</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>This report has no points or polygons to select. For a polygon map or a polygon reference, run the comparison from the Assess tab.</source>
      <translation>Ce rapport n’a ni points ni polygones à sélectionner. Pour une carte ou une référence de polygones, lancez la comparaison depuis l’onglet Évaluer.</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>The sample is not in this project. Add it to select its units: {source}</source>
      <translation>L’échantillon n’est pas dans ce projet. Ajoutez-le pour sélectionner ses unités : {source}</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Reports of this session</source>
      <translation>Rapports de cette session</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Click a number in the error matrix to select its features.</source>
      <translation>Cliquez sur un nombre de la matrice de confusion pour sélectionner ses entités.</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Open in the browser</source>
      <translation>Ouvrir dans le navigateur</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Copy a table</source>
      <translation>Copier un tableau</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Report as HTML…</source>
      <translation>Rapport en HTML…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Report as PDF…</source>
      <translation>Rapport en PDF…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Tables as a spreadsheet…</source>
      <translation>Tableaux dans un classeur…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Results for later comparison…</source>
      <translation>Résultats pour une comparaison ultérieure…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Figures…</source>
      <translation>Figures…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Finding the polygons…</source>
      <translation>Recherche des polygones…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Selected in “{layer}”: {count} mapped as {map} and found to be {reference}.</source>
      <translation>Sélection dans « {layer} » : {count} avec {map} sur la carte et {reference} en référence.</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Copy this table</source>
      <translation>Copier ce tableau</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Copied: {table}</source>
      <translation>Copié : {table}</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Saving…</source>
      <translation>Enregistrement…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Saved: {path}</source>
      <translation>Enregistré : {path}</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>{path} cannot be saved: {reason}</source>
      <translation>Impossible d’enregistrer {path} : {reason}</translation>
    </message>
    <message>
      <location filename="../ui/widgets.py" />
      <source>Open the manual</source>
      <translation>Ouvrir le manuel</translation>
    </message>
    <message>
      <location filename="../ui/window.py" />
      <source>I want to:</source>
      <translation>Je veux :</translation>
    </message>
    <message>
      <location filename="../ui/window.py" />
      <source>Try the example</source>
      <translation>Essayer l’exemple</translation>
    </message>
    <message>
      <location filename="../ui/window.py" />
      <source>Plan and draw</source>
      <translation>Planifier et tirer</translation>
    </message>
    <message>
      <location filename="../ui/window.py" />
      <source>The report is ready.</source>
      <translation>Le rapport est prêt.</translation>
    </message>
    <message>
      <location filename="../ui/window.py" />
      <source>Show</source>
      <translation>Afficher</translation>
    </message>
  </context>
</TS>
