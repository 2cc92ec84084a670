<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es" sourcelanguage="en_GB">
  <context>
    <name>@default</name>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{arg.total_area} must be a finite number of hectares &gt; 0; got {value}.</source>
      <translation>{arg.total_area} debe ser un número finito de hectáreas &gt; 0; se recibió {value}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{arg.stratum_areas} needs {arg.strata}, the stratum of each row.</source>
      <translation>{arg.stratum_areas} necesita {arg.strata}, el estrato de cada fila.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} has {count:,} values, but {first} has {expected_count:,}.</source>
      <translation>{name} tiene {count:,} valores, pero {first} tiene {expected_count:,}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>The arrays have different shapes, so their cells do not pair up: {shapes}.</source>
      <translation>Los arrays tienen formas distintas, así que sus celdas no se corresponden: {shapes}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>The pandas columns have the same index in different orders, and rows are paired by position. Sort them alike, or pass arrays.</source>
      <translation>Las columnas de pandas tienen el mismo índice en distinto orden, y las filas se emparejan por posición. Ordénelas igual, o pase arrays.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} must be a dict or a data frame of columns; got a {kind}.</source>
      <translation>{name} debe ser un dict o un data frame de columnas; se recibió el tipo {kind}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} has several columns named “{column}”. Rename them.</source>
      <translation>{name} tiene varias columnas llamadas «{column}». Cámbieles el nombre.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} must hold numbers, with None or NaN for a blank.</source>
      <translation>{name} debe contener números, con None o NaN para un valor vacío.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} must be a flat list or a numpy array of labels.</source>
      <translation>{name} debe ser una lista simple o un array de numpy de etiquetas.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name} must map each class or stratum to its hectares; got {value!r}.</source>
      <translation>{name} debe asociar cada clase o estrato con sus hectáreas; se recibió {value!r}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>There are {count:,} areas, and the limit is {limit:,}. Merge some.</source>
      <translation>Hay {count:,} áreas, y el límite es {limit:,}. Fusione algunas.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{name}[{key!r}] must be a finite number of hectares &gt;= 0; got {value}.</source>
      <translation>{name}[{key!r}] debe ser un número finito de hectáreas &gt;= 0; se recibió {value}.</translation>
    </message>
    <message>
      <location filename="../core/api/arguments.py" />
      <source>{parameter} cannot be “{word}”. Choose one of: {options}.</source>
      <translation>{parameter} no puede ser «{word}». Elija entre: {options}.</translation>
    </message>
    <message>
      <location filename="../core/api/classes.py" />
      <source>counts must have a count for each pair of the {count} distinct classes; got the shape {shape} with {blank_count} blanks.</source>
      <translation>counts debe tener un recuento por cada par de las {count} clases distintas; se recibió la forma {shape}, con {blank_count} valores vacíos.</translation>
    </message>
    <message>
      <location filename="../core/api/comparison.py" />
      <source>analyses[{name!r}] must be a result, a path, or a kappa and its variance.</source>
      <translation>analyses[{name!r}] debe ser un resultado, una ruta, o un kappa y su varianza.</translation>
    </message>
    <message>
      <location filename="../core/api/comparison.py" />
      <source>labels needs a column for each of 2 or more interpreters; got {count}.</source>
      <translation>labels necesita una columna por intérprete, para 2 o más; se recibieron {count}.</translation>
    </message>
    <message>
      <location filename="../core/api/planning.py" />
      <source>{arg.areas} must have a class whose size is above 0.</source>
      <translation>{arg.areas} debe tener una clase de tamaño mayor que 0.</translation>
    </message>
    <message>
      <location filename="../core/api/planning.py" />
      <source>{parameter} must be a number from {low:,.10g} to {high:,.10g}; got {value}.</source>
      <translation>{parameter} debe ser un número de {low:,.10g} a {high:,.10g}; se recibió {value}.</translation>
    </message>
    <message>
      <location filename="../core/api/presence.py" />
      <source>Background points have no sampling design. Remove: {names}.</source>
      <translation>Los puntos de fondo no tienen diseño de muestreo. Quite: {names}.</translation>
    </message>
    <message>
      <location filename="../core/api/presence.py" />
      <source>{arg.background} has no column for these models: {names}.</source>
      <translation>{arg.background} no tiene columna para estos modelos: {names}.</translation>
    </message>
    <message>
      <location filename="../core/api/presence.py" />
      <source>Give {arg.reference} with its absences, or the scores of {arg.background}.</source>
      <translation>Indique {arg.reference} con sus ausencias, o las puntuaciones de {arg.background}.</translation>
    </message>
    <message>
      <location filename="../core/api/values.py" />
      <source>{arg.map_mean} must be a finite number; got {value}.</source>
      <translation>{arg.map_mean} debe ser un número finito; se recibió {value}.</translation>
    </message>
    <message>
      <location filename="../core/classes/matching.py" />
      <source>Two legends give different names to the same code, and each such code was taken to be one class: {codes}. If it is not, match the classes with a recode table.</source>
      <translation>Dos leyendas dan nombres distintos al mismo código, y cada uno de esos códigos se tomó como una sola clase: {codes}. Si no es así, empareje las clases con una tabla de recodificación.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>The class order lists more classes than the limit of {limit:,}.</source>
      <translation>El orden de las clases enumera más clases que el límite de {limit:,}.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>The map and the reference share no class. The map has: {map}. The reference has: {reference}. Check the reference field, or match the classes with a recode table.</source>
      <translation>El mapa y la referencia no comparten ninguna clase. El mapa tiene: {map}. La referencia tiene: {reference}. Revise el campo de referencia, o empareje las clases con una tabla de recodificación.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>Map labels were counted as these classes: {matches}.</source>
      <translation>Las etiquetas del mapa se contaron como estas clases: {matches}.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>Reference labels were counted as these classes: {matches}.</source>
      <translation>Las etiquetas de referencia se contaron como estas clases: {matches}.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>left out</source>
      <translation>excluida</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>These classes are left out of the map, but the reference finds them under other map classes: {classes}. Those sample units count as errors, and such a class's area is only its part within the area assessed. If the label means “not labelled”, put it in {arg.ignore} and also drop it with a recode of the reference.</source>
      <translation>Estas clases se excluyen del mapa, pero la referencia las encuentra en otras clases del mapa: {classes}. Esas unidades de muestreo cuentan como errores, y el área de una clase así es solo su parte dentro del área evaluada. Si la etiqueta significa «sin etiquetar», póngala en {arg.ignore} y descártela también con una recodificación de la referencia.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>The recode table changed no label. Check which column holds the old ones.</source>
      <translation>La tabla de recodificación no cambió ninguna etiqueta. Revise qué columna contiene las originales.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>The reference seems to use the new classes already, but the recodes would change its {labels} too. Give each recode its side: map, or reference.</source>
      <translation>La referencia parece usar ya las clases nuevas, pero las recodificaciones también cambiarían en ella {labels}. Indique el lado de cada recodificación: map o reference.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>These values of {arg.ignore} match no value or class name that was found, so they left nothing out: {values}. Check their spelling.</source>
      <translation>Estos valores de {arg.ignore} no coinciden con ningún valor ni nombre de clase encontrado, así que no excluyeron nada: {values}. Revise cómo están escritos.</translation>
    </message>
    <message>
      <location filename="../core/classes/scheme.py" />
      <source>The recode table gives “{label}” two new classes. Keep one.</source>
      <translation>La tabla de recodificación da a «{label}» dos clases nuevas. Deje una.</translation>
    </message>
    <message>
      <location filename="../core/classes/unclassified.py" />
      <source>These values look unclassified, but will get sample points: {values}. If they are not classes, add them to {arg.ignore}.</source>
      <translation>Estos valores parecen indicar «sin clasificar», pero recibirán puntos de muestreo: {values}. Si no son clases, añádalos a {arg.ignore}.</translation>
    </message>
    <message>
      <location filename="../core/classes/validation.py" />
      <source>{name} has {count:,} different values, and the limit is {limit:,} classes. Check that it is not an id or a continuous value.</source>
      <translation>{name} tiene {count:,} valores distintos, y el límite es de {limit:,} clases. Compruebe que no sea un identificador ni un valor continuo.</translation>
    </message>
    <message>
      <location filename="../core/classes/validation.py" />
      <source>For measurements such as biomass, height or canopy cover, use “Assess a continuous map” (assesscontinuous). For the scores of one presence model, use “Assess a presence model” (assesspresence), and for several, “Compare presence models” (comparemodels).</source>
      <translation>Para medidas como biomasa, altura o cobertura de dosel, use «Evaluar un mapa continuo» (assesscontinuous). Para las puntuaciones de un modelo de presencia, use «Evaluar un modelo de presencia» (assesspresence), y para varios, «Comparar modelos de presencia» (comparemodels).</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/classes/validation.py" />
      <source>{name} is {value} in {count:,} rows, and the map has no such class. If {value} means “not labelled”, add it to {arg.ignore}. If it is a class, list it in {arg.order}.</source>
      <translation>
        <numerusform>{name} vale {value} en {count:,} fila, y el mapa no tiene esa clase. Si {value} significa «sin etiquetar», añádalo a {arg.ignore}. Si es una clase, inclúyala en {arg.order}.</numerusform>
        <numerusform>{name} vale {value} en {count:,} filas, y el mapa no tiene esa clase. Si {value} significa «sin etiquetar», añádalo a {arg.ignore}. Si es una clase, inclúyala en {arg.order}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/classes/validation.py" />
      <source>{name} holds fractions or scores ({examples}), which are continuous values, not classes. If they are class codes, list them in {arg.order} or name them in the map's legend. For the area and accuracy of a cover fraction, set {arg.value_type}.</source>
      <translation>{name} contiene fracciones o puntuaciones ({examples}), que son valores continuos, no clases. Si son códigos de clase, inclúyalos en {arg.order} o deles nombre en la leyenda del mapa. Para el área y la exactitud de una fracción de cobertura, indique {arg.value_type}.</translation>
    </message>
    <message>
      <location filename="../core/classes/validation.py" />
      <source>{name} holds {count:,} different numbers ({examples}) that look like continuous measurements, not classes. If they are class codes, list them in {arg.order}, recode them, or name them in the map's legend.</source>
      <translation>{name} contiene {count:,} números distintos ({examples}) que parecen medidas continuas, no clases. Si son códigos de clase, inclúyalos en {arg.order}, recodifíquelos o deles nombre en la leyenda del mapa.</translation>
    </message>
    <message>
      <location filename="../core/classes/validation.py" />
      <source>The map has {count:,} different numbers at the sample units, but the reference has two classes, so they look like scores. If they are class codes, recode them, or name them in the map's legend.</source>
      <translation>El mapa tiene {count:,} números distintos en las unidades de muestreo, pero la referencia tiene dos clases, así que parecen puntuaciones. Si son códigos de clase, recodifíquelos o deles nombre en la leyenda del mapa.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>“{file}” was written by a newer version. Update the plugin to read it.</source>
      <translation>«{file}» se escribió con una versión más reciente. Actualice el complemento para leerlo.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>“{file}” is not the results file of an assessment or of an area estimation, or it is damaged. Choose the JSON file that one of those writes.</source>
      <translation>«{file}» no es el archivo de resultados de una evaluación ni de una estimación de áreas, o está dañado. Elija el archivo JSON que genera una de ellas.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>The row “{label}” needs a kappa from −1 to 1 and a variance from 0 to 1; got “{kappa}” and “{variance}”. The variance is the square of the standard error.</source>
      <translation>La fila «{label}» necesita un kappa de −1 a 1 y una varianza de 0 a 1; se recibió «{kappa}» y «{variance}». La varianza es el cuadrado del error estándar.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>Give from 2 to {limit} analyses in {arg.analyses} and {arg.kappas}; got {count}.</source>
      <translation>Indique de 2 a {limit} análisis entre {arg.analyses} y {arg.kappas}; hay {count}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses have no coordinates, so it could not be verified that their samples are independent: {labels}. If the units are the same, use “Estimate areas”.</source>
      <translation>Estos análisis no tienen coordenadas, así que no se pudo verificar que sus muestras sean independientes: {labels}. Si las unidades son las mismas, use «Estimar áreas».</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses cannot be compared: not all have a kappa, and no two have hectares of the same class. {reasons}</source>
      <translation>Estos análisis no se pueden comparar: no todos tienen un kappa, y no hay dos con hectáreas de una misma clase. {reasons}</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>Kappas are not compared, because an area estimation has no kappa.</source>
      <translation>Los kappas no se comparan, porque una estimación de áreas no tiene kappa.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses seem to use the same sample: {labels}. They are not independent, so their areas are not tested, and a test of kappas can miss a real difference. For the change in area, give both fields to “Estimate areas” (estimatearea). For accuracy, use “Compare maps” (comparemaps).</source>
      <translation>Estos análisis parecen usar la misma muestra: {labels}. No son independientes, así que sus áreas no se contrastan, y una prueba de kappas puede pasar por alto una diferencia real. Para el cambio de área, indique ambos campos en «Estimar áreas» (estimatearea). Para la exactitud, use «Comparar mapas» (comparemaps).</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses seem to use the same sample: {labels}. The tests here assume separate samples, so they can miss a real difference. Use “Compare maps” (comparemaps).</source>
      <translation>Estos análisis parecen usar la misma muestra: {labels}. Estas pruebas suponen muestras independientes, así que pueden pasar por alto una diferencia real. Use «Comparar mapas» (comparemaps).</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses share some of their sample units, as a pilot and its top-up do: {pairs}. They are not independent, so their areas are not tested, and a test of kappas can miss a real difference. Compare the shared units with “Compare maps” (comparemaps) or “Estimate areas” (estimatearea).</source>
      <translation>Estos análisis comparten algunas unidades de muestreo, como una muestra piloto y su ampliación: {pairs}. No son independientes, así que sus áreas no se contrastan, y una prueba de kappas puede pasar por alto una diferencia real. Compare las unidades compartidas con «Comparar mapas» (comparemaps) o «Estimar áreas» (estimatearea).</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>These analyses describe their sample only, while the others are weighted to describe the map, so they are not strictly comparable: {labels}.</source>
      <translation>Estos análisis describen solo su muestra, mientras que los demás están ponderados para describir el mapa, así que no son del todo comparables: {labels}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/analyses.py" />
      <source>The analyses have different numbers of classes, which itself affects kappa.</source>
      <translation>Los análisis tienen distinto número de clases, lo que ya influye en kappa.</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>Fraction</source>
      <translation>Fracción</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>These analyses cover different total areas, which is part of their differences: {items}. Check that they have the same study area.</source>
      <translation>Estos análisis cubren áreas totales distintas, lo que explica parte de sus diferencias: {items}. Compruebe que tienen la misma área de estudio.</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>These analyses each have several fields, and share no field name, so their areas are not compared: {items}.</source>
      <translation>Cada uno de estos análisis tiene varios campos, y no comparten ningún nombre de campo, así que sus áreas no se comparan: {items}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>These analyses have no hectares, so their areas are not compared: {items}.</source>
      <translation>Estos análisis no tienen hectáreas, así que sus áreas no se comparan: {items}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>These classes or regions are in only one analysis of a pair, and are not compared for it: {items}.</source>
      <translation>Estas clases o regiones están en un solo análisis de un par, y no se comparan en ese par: {items}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/areas.py" />
      <source>A sample showed no variation for these areas, so its standard error of 0 is replaced by the one that its interval implies: {items}.</source>
      <translation>Una muestra no presentó variación para estas áreas, así que su error estándar de 0 se sustituye por el que implica su intervalo: {items}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>No sample unit has labels from two interpreters, so there is nothing to compare.</source>
      <translation>Ninguna unidad de muestreo tiene etiquetas de dos intérpretes, así que no hay nada que comparar.</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>The effect of the disagreements on the areas is not given. {problem}</source>
      <translation>No se da el efecto de los desacuerdos en las áreas. {problem}</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>That needs every drawn unit of the sample, and a label in each stratum.</source>
      <translation>Para eso hacen falta todas las unidades extraídas de la muestra, y una etiqueta en cada estrato.</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>There must be from 2 to {limit} interpreters, but there are {count}.</source>
      <translation>Debe haber de 2 a {limit} intérpretes, pero hay {count}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>“{name}” uses no class that another interpreter uses. It has: {own}. The others have: {theirs}. Check the label fields, or match the classes with a recode table.</source>
      <translation>«{name}» no usa ninguna clase que use otro intérprete. Tiene: {own}. Los demás tienen: {theirs}. Revise los campos de etiquetas, o empareje las clases con una tabla de recodificación.</translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>These interpreters gave no usable label: {names}.</source>
      <translation>Estos intérpretes no dieron ninguna etiqueta utilizable: {names}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/interpreters.py" />
      <source>Only {count} plots have labels from two interpreters. With fewer than {minimum}, the intervals may be too narrow.</source>
      <translation>
        <numerusform>Solo {count} parcela tiene etiquetas de dos intérpretes. Con menos de {minimum}, los intervalos pueden ser demasiado estrechos.</numerusform>
        <numerusform>Solo {count} parcelas tienen etiquetas de dos intérpretes. Con menos de {minimum}, los intervalos pueden ser demasiado estrechos.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/comparison/interpreters.py" />
      <source>E-mail addresses are not shown. Interpreters are numbered in the alphabetical order of their addresses, or in the order of their label fields.</source>
      <translation>No se muestran las direcciones de correo electrónico. Los intérpretes se numeran por orden alfabético de sus direcciones, o en el orden de sus campos de etiquetas.</translation>
    </message>
    <message>
      <location filename="../core/comparison/maps.py" />
      <source>Give from 2 to {limit} maps, or fields that hold the maps' classes.</source>
      <translation>Indique de 2 a {limit} mapas, o campos con las clases de los mapas.</translation>
    </message>
    <message>
      <location filename="../core/comparison/maps.py" />
      <source>The maps share no usable sample unit ({reasons}). Check that they overlap.</source>
      <translation>Los mapas no comparten ninguna unidad de muestreo utilizable ({reasons}). Compruebe que se superponen.</translation>
    </message>
    <message>
      <location filename="../core/comparison/maps.py" />
      <source>A P value here is small although the interval of that difference includes zero. Rely on the interval: unlike P, it allows for differences that the sample happened to miss.</source>
      <translation>Aquí un valor P es pequeño aunque el intervalo de esa diferencia incluye el cero. Guíese por el intervalo: a diferencia de P, tiene en cuenta las diferencias que la muestra no llegó a captar.</translation>
    </message>
    <message>
      <location filename="../core/comparison/models.py" />
      <source>Give two or more models, as rasters or as fields of scores; got {count}. For one, use “Assess a presence model” (assesspresence).</source>
      <translation>Indique dos o más modelos, como rásteres o como campos de puntuaciones; número recibido: {count}. Para uno solo, use «Evaluar un modelo de presencia» (assesspresence).</translation>
    </message>
    <message>
      <location filename="../core/comparison/models.py" />
      <source>There are {count} models or bands, and the limit is {limit}. Give fewer.</source>
      <translation>Hay {count} modelos o bandas, y el límite es {limit}. Indique menos.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/ratings.py" />
      <source>{count} labels have no sample id or no interpreter, and were left out.</source>
      <translation>
        <numerusform>{count} etiqueta no tiene identificador de unidad o intérprete, y se excluyó.</numerusform>
        <numerusform>{count} etiquetas no tienen identificador de unidad o intérprete, y se excluyeron.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/comparison/ratings.py" />
      <source>The {unit_count:,} labelled points have {plot_count:,} different values of “{field}”. Points with one value are not independent, so the standard errors treat them as one plot. To use another field, set {arg.plots}.</source>
      <translation>Los {unit_count:,} puntos etiquetados tienen {plot_count:,} valores distintos de «{field}». Los puntos con un mismo valor no son independientes, así que los errores estándar los tratan como una sola parcela. Para usar otro campo, indique {arg.plots}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/ratings.py" />
      <source>Interpreter {number}</source>
      <translation>Intérprete {number}</translation>
    </message>
    <message>
      <location filename="../core/comparison/ratings.py" />
      <source>Some labels repeat an interpreter's work, and the time “{time}” does not tell which is the latest. Write the times as 2024-01-31 09:30, or remove the repeats.</source>
      <translation>Algunas etiquetas repiten el trabajo de un intérprete, y la hora «{time}» no permite saber cuál es la más reciente. Escriba las horas como 2024-01-31 09:30, o elimine las repeticiones.</translation>
    </message>
    <message>
      <location filename="../core/comparison/ratings.py" />
      <source>An interpreter has several rows with one id in {count:,} of {total:,} cases, so {arg.id_fields} does not identify a point. If the rows are sub-points of a plot, add the sub-point's id to {arg.id_fields} and set {arg.plots}. Otherwise remove the repeated rows.</source>
      <translation>Un intérprete tiene varias filas con el mismo identificador en {count:,} de {total:,} casos, así que {arg.id_fields} no identifica un punto. Si las filas son subpuntos de una parcela, añada el identificador del subpunto a {arg.id_fields} e indique {arg.plots}. Si no, elimine las filas repetidas.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/ratings.py" />
      <source>{count} labels repeat an interpreter's work on a sample unit. The last row counts.</source>
      <translation>
        <numerusform>{count} etiqueta repite el trabajo de un intérprete en una unidad de muestreo. Cuenta la última fila.</numerusform>
        <numerusform>{count} etiquetas repiten el trabajo de un intérprete en una unidad de muestreo. Cuenta la última fila.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/ratings.py" />
      <source>{count} labels repeat an interpreter's work on a sample unit. Only the latest counts.</source>
      <translation>
        <numerusform>{count} etiqueta repite el trabajo de un intérprete en una unidad de muestreo. Solo cuenta la más reciente.</numerusform>
        <numerusform>{count} etiquetas repiten el trabajo de un intérprete en una unidad de muestreo. Solo cuenta la más reciente.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>“{file}” is the result of an import. Choose it as {arg.samples}.</source>
      <translation>«{file}» es el resultado de una importación. Elíjalo como {arg.samples}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>Set {arg.label_fields} to the column of “{file}” that has the class: {columns}.</source>
      <translation>Indique en {arg.label_fields} la columna de «{file}» que contiene la clase: {columns}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>The percentages in “{file}” are not those of plots with {count} sub-points. Create the project from the files of “Export a sample for labelling”.</source>
      <translation>Los porcentajes de «{file}» no corresponden a parcelas de {count} subpuntos. Cree el proyecto con los archivos de «Exportar una muestra para etiquetar».</translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>“{file}” has only the percentages of each plot, and a plot spans several cells of the map. Import Collect Earth Online's sample download instead.</source>
      <translation>«{file}» solo tiene los porcentajes de cada parcela, y una parcela abarca varias celdas del mapa. Importe en su lugar la descarga de puntos (samples) de Collect Earth Online.</translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>“{file}” has no column “sample_id” or “plotid”. It has: {columns}.</source>
      <translation>«{file}» no tiene la columna «sample_id» ni «plotid». Tiene: {columns}.</translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>“{file}” is of another sample: its ids or locations are not those of {arg.samples}. Choose the sample from which it was exported.</source>
      <translation>«{file}» es de otra muestra: sus identificadores o ubicaciones no son los de {arg.samples}. Elija la muestra de la que se exportó.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/returned_files.py" />
      <source>{count:,} answers in “{file}” were left out, because the sample has no such id: {ids}.</source>
      <translation>
        <numerusform>Se excluyó {count:,} respuesta de «{file}», porque la muestra no tiene ese identificador: {ids}.</numerusform>
        <numerusform>Se excluyeron {count:,} respuestas de «{file}», porque la muestra no tiene esos identificadores: {ids}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/returned_files.py" />
      <source>{count:,} answers in “{file}” were left out, because they are more than {tolerance:g} m ({arg.tolerance}) from their point in the sample: {ids}.</source>
      <translation>
        <numerusform>Se excluyó {count:,} respuesta de «{file}», porque está a más de {tolerance:g} m ({arg.tolerance}) de su punto en la muestra: {ids}.</numerusform>
        <numerusform>Se excluyeron {count:,} respuestas de «{file}», porque están a más de {tolerance:g} m ({arg.tolerance}) de su punto en la muestra: {ids}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/returned_files.py" />
      <source>{count:,} answers in “{file}” have no location and no “sample_key”, so they were matched by id alone. Check that the file is of this sample.</source>
      <translation>
        <numerusform>{count:,} respuesta de «{file}» no tiene ubicación ni «sample_key», así que se emparejó solo por el identificador. Compruebe que el archivo es de esta muestra.</numerusform>
        <numerusform>{count:,} respuestas de «{file}» no tienen ubicación ni «sample_key», así que se emparejaron solo por el identificador. Compruebe que el archivo es de esta muestra.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/comparison/returned_files.py" />
      <source>In “{file}”, one interpreter has several labels for these ids: {ids}. Remove the repeated rows, or name each row's interpreter in a column “interpreter”.</source>
      <translation>En «{file}», un intérprete tiene varias etiquetas para estos identificadores: {ids}. Elimine las filas repetidas, o indique el intérprete de cada fila en una columna «interpreter».</translation>
    </message>
    <message>
      <location filename="../core/comparison/team.py" />
      <source>{arg.files} name more than {limit} interpreters.</source>
      <translation>En {arg.files} figuran más de {limit} intérpretes.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/team.py" />
      <source>An interpreter changed the label of {count:,} units. The later label counts, and the earlier one is in that interpreter's field “…_old”: {ids}.</source>
      <translation>
        <numerusform>Un intérprete cambió la etiqueta de {count:,} unidad. Cuenta la más reciente, y la anterior está en el campo «…_old» de ese intérprete: {ids}.</numerusform>
        <numerusform>Un intérprete cambió la etiqueta de {count:,} unidades. Cuenta la más reciente, y la anterior está en el campo «…_old» de ese intérprete: {ids}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/team.py" />
      <source>{count:,} units already had a “reference” that differs from the imported labels. It was kept: {ids}.</source>
      <translation>
        <numerusform>{count:,} unidad ya tenía un valor de «reference» distinto de las etiquetas importadas. Se conservó: {ids}.</numerusform>
        <numerusform>{count:,} unidades ya tenían un valor de «reference» distinto de las etiquetas importadas. Se conservó: {ids}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/comparison/team.py" />
      <source>For {count:,} plots only the percentage of each class is known, so the labels of their sub-points have the right numbers but not the right positions.</source>
      <translation>
        <numerusform>De {count:,} parcela solo se conoce el porcentaje de cada clase, así que las etiquetas de sus subpuntos son correctas en número, pero no en posición.</numerusform>
        <numerusform>De {count:,} parcelas solo se conoce el porcentaje de cada clase, así que las etiquetas de sus subpuntos son correctas en número, pero no en posición.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/comparison/team.py" />
      <source>These labels are not classes of the sample, and were kept as they are: {labels}. If they are the names of classes, set {arg.map} to the map that has those names.</source>
      <translation>Estas etiquetas no son clases de la muestra, y se conservaron tal cual: {labels}. Si son nombres de clases, indique en {arg.map} el mapa que tiene esos nombres.</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>not selected, or filtered out</source>
      <translation>fuera de la selección o del filtro</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>a row of totals</source>
      <translation>fila de totales</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>no location</source>
      <translation>sin ubicación</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>covered by later polygons</source>
      <translation>cubierto por polígonos posteriores</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>outside the study area</source>
      <translation>fuera del área de estudio</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>outside the map</source>
      <translation>fuera del mapa</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>on a part of the map with no data</source>
      <translation>en una parte del mapa sin datos</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>map class ignored or dropped</source>
      <translation>clase del mapa ignorada o descartada</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>no map value</source>
      <translation>sin valor del mapa</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>no stratum</source>
      <translation>sin estrato</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>no reference value</source>
      <translation>sin valor de referencia</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>reference class ignored or dropped</source>
      <translation>clase de referencia ignorada o descartada</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>overlaps the training data</source>
      <translation>se superpone a los datos de entrenamiento</translation>
    </message>
    <message>
      <location filename="../core/design/accounting.py" />
      <source>a repeat of another row's sample unit</source>
      <translation>repetición de la unidad de muestreo de otra fila</translation>
    </message>
    <message>
      <location filename="../core/design/continuous.py" />
      <source>A continuous map has no classes to stratify by. Give the strata that the sample was drawn from, as {arg.strata_map} or as {arg.strata} with {arg.stratum_areas}.</source>
      <translation>Un mapa continuo no tiene clases por las que estratificar. Indique los estratos de los que se extrajo la muestra, como {arg.strata_map} o como {arg.strata} con {arg.stratum_areas}.</translation>
    </message>
    <message>
      <location filename="../core/design/continuous.py" />
      <source>{observed:.0%} of the sample units have a mapped value from {low:.4g} to {high:.4g}, where a simple random sample would have about {expected:.0%}.</source>
      <translation>El {observed:.0%} de las unidades de muestreo tiene en el mapa un valor de {low:.4g} a {high:.4g}, cuando una muestra aleatoria simple tendría cerca del {expected:.0%}.</translation>
    </message>
    <message>
      <location filename="../core/design/continuous.py" />
      <source>The sample stores no design. Its locations and mapped values fit a simple random or systematic sample of the map, so that was assumed. If the plots were chosen by hand or by access, set {arg.design} to “unweighted”.</source>
      <translation>La muestra no lleva diseño. Sus ubicaciones y sus valores en el mapa concuerdan con una muestra aleatoria simple o sistemática del mapa, así que se supuso ese diseño. Si las parcelas se eligieron a mano o por su accesibilidad, ponga {arg.design} en «unweighted».</translation>
    </message>
    <message>
      <location filename="../core/design/continuous.py" />
      <source>The declared design was used all the same, so the estimates may be biased.</source>
      <translation>Aun así se usó el diseño declarado, por lo que las estimaciones pueden estar sesgadas.</translation>
    </message>
    <message>
      <location filename="../core/design/continuous.py" />
      <source>{reason} No weighted estimates or totals are therefore given. Give the strata that the sample was drawn from, as {arg.strata_map} or as {arg.strata} with {arg.stratum_areas}; or give {arg.weights}.</source>
      <translation>{reason} Por eso no se dan estimaciones ponderadas ni totales. Indique los estratos de los que se extrajo la muestra, como {arg.strata_map} o como {arg.strata} con {arg.stratum_areas}; o indique {arg.weights}.</translation>
    </message>
    <message>
      <location filename="../core/design/harmonization.py" />
      <source>These values are left out of the map, but are also reference labels of sample units on other classes: {values}. If one is a class, do not leave it out. If it means “not labelled”, put it in {arg.ignore} and also drop it with a recode of the reference, such as “{value},,reference”; or clear those labels.</source>
      <translation>Estos valores se excluyen del mapa, pero también son etiquetas de referencia de unidades de muestreo situadas en otras clases: {values}. Si alguno es una clase, no la excluya. Si significa «sin etiquetar», póngalo en {arg.ignore} y descártelo también con una recodificación de la referencia, como «{value},,reference»; o borre esas etiquetas.</translation>
    </message>
    <message>
      <location filename="../core/design/objections.py" />
      <source>The polygons differ in size and store no design, as is usual for polygons drawn by hand, which are not a probability sample.</source>
      <translation>Los polígonos difieren en tamaño y no guardan ningún diseño, como es habitual en los polígonos dibujados a mano, que no son una muestra probabilística.</translation>
    </message>
    <message>
      <location filename="../core/design/objections.py" />
      <source>{observed:.0%} of the labelled units lie in one part of the map, which holds {expected:.0%} of the units drawn.</source>
      <translation>El {observed:.0%} de las unidades etiquetadas está en una parte del mapa que contiene el {expected:.0%} de las unidades extraídas.</translation>
    </message>
    <message>
      <location filename="../core/design/objections.py" />
      <source>The field “{field}” says that the sample was selected along lines or from a table, not from the map's area.</source>
      <translation>El campo «{field}» indica que la muestra se seleccionó a lo largo de líneas o de una tabla, no del área del mapa.</translation>
    </message>
    <message>
      <location filename="../core/design/objections.py" />
      <source>The field “{field}” does not follow the classes of this map, so the sample may have been stratified by something else.</source>
      <translation>El campo «{field}» no sigue las clases de este mapa, así que la muestra podría haberse estratificado de otro modo.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/packages.py" />
      <source>{count:,} rows of {arg.samples} have no “{field}”. Give each unit an id.</source>
      <translation>
        <numerusform>{count:,} fila de {arg.samples} no tiene «{field}». Dé un identificador a cada unidad.</numerusform>
        <numerusform>{count:,} filas de {arg.samples} no tienen «{field}». Dé un identificador a cada unidad.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/packages.py" />
      <source>Each “{field}” of {arg.samples} must have one row, or one for each “point_id” of its plot. These do not: {ids}.</source>
      <translation>Cada «{field}» de {arg.samples} debe tener una fila, o una por cada «point_id» de su parcela. Estos no lo cumplen: {ids}.</translation>
    </message>
    <message>
      <location filename="../core/design/packages.py" />
      <source>{arg.interpreters} must list at most {limit} names, each of them once.</source>
      <translation>{arg.interpreters} debe contener como máximo {limit} nombres, sin repetir ninguno.</translation>
    </message>
    <message>
      <location filename="../core/design/packages.py" />
      <source>{arg.interpreters} lists {count} names, but the sample has {units} units.</source>
      <translation>{arg.interpreters} contiene {count} nombres, pero la muestra tiene {units} unidades.</translation>
    </message>
    <message>
      <location filename="../core/design/packages.py" />
      <source>Consecutive ids tend to have the same “{field}”, so an interpreter could infer it from the id. For blind labels, renumber the sample at random and export it again.</source>
      <translation>Los identificadores consecutivos tienden a tener el mismo «{field}», así que un intérprete podría deducirlo del identificador. Para etiquetar a ciegas, renumere la muestra al azar y vuelva a exportarla.</translation>
    </message>
    <message>
      <location filename="../core/design/questions.py" />
      <source>The question “{line}” needs a text of its own before the colon.</source>
      <translation>La pregunta «{line}» necesita un texto propio antes de los dos puntos.</translation>
    </message>
    <message>
      <location filename="../core/design/questions.py" />
      <source>The cover must be a percentage from 0 to 100; got “{text}”.</source>
      <translation>La cobertura debe ser un porcentaje de 0 a 100; se recibió «{text}».</translation>
    </message>
    <message>
      <location filename="../core/design/questions.py" />
      <source>The viewer must be an http or https URL with {placeholders}; got “{url}”.</source>
      <translation>El visor debe ser una URL http o https con {placeholders}; se recibió «{url}».</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>Give only one of them, or correct the table or its unit.</source>
      <translation>Indique solo uno de los dos, o corrija la tabla o su unidad.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The sample stores its own design, so the table of sizes does not weight it. To use the table instead, choose the stratum field too.</source>
      <translation>La muestra lleva su propio diseño, así que la tabla de tamaños no la pondera. Para usar la tabla en su lugar, elija también el campo de estrato.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>{arg.study_area} leaves sample units out, but {arg.areas} may hold the sizes within it or those of the whole map. Give the map, and any table of sizes in hectares. If the sizes are those within it, set {arg.design} to “stratified” or “simple”.</source>
      <translation>{arg.study_area} excluye unidades de muestreo, pero {arg.areas} puede contener los tamaños dentro de esa área o los de todo el mapa. Indique el mapa y, si usa una tabla de tamaños, exprésela en hectáreas. Si los tamaños son los de esa área, ponga {arg.design} en «stratified» o «simple».</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The study area excludes sample units, but cannot clip a table. The sizes in the table were taken to be those within the study area.</source>
      <translation>El área de estudio excluye unidades de muestreo, pero no puede recortar una tabla. Se supuso que los tamaños de la tabla son los del área de estudio.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>{drawn_count:,} sample units were drawn, but {present_count:,} are present.</source>
      <translation>Se extrajeron {drawn_count:,} unidades de muestreo, pero hay {present_count:,}.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>Removing units by their label or location biases every estimate. Restore the rows (a label may stay blank), or clear the selection or filter. To assess a part of the map, give the map and that part as {arg.study_area}. If the rows were lost at random, set {arg.design} to “stratified”.</source>
      <translation>Eliminar unidades por su etiqueta o su ubicación sesga todas las estimaciones. Restaure las filas (una etiqueta puede quedar vacía), o quite la selección o el filtro. Para evaluar una parte del mapa, indique el mapa, y esa parte en {arg.study_area}. Si las filas se perdieron al azar, ponga {arg.design} en «stratified».</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The estimates hold only if the others were lost at random.</source>
      <translation>Las estimaciones solo son válidas si las demás se perdieron al azar.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The sample represents {estimate:,.1f} ha, but the area to assess is {mapped:,.1f} ha. If the sample or the map was clipped, give the whole sample and set {arg.study_area}. If a table gives the sizes, check it and its unit.</source>
      <translation>La muestra representa {estimate:,.1f} ha, pero el área por evaluar es de {mapped:,.1f} ha. Si se recortó la muestra o el mapa, use la muestra completa e indique {arg.study_area}. Si los tamaños proceden de una tabla, revise la tabla y su unidad.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>Strata of {hectares:,.1f} ha have no rows, and were taken to lie outside the area assessed. If they do not, restore their rows.</source>
      <translation>Hay estratos, con {hectares:,.1f} ha, que no tienen filas, y se supuso que están fuera del área evaluada. Si no es así, restaure sus filas.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The sample was drawn from {drawn:,.1f} ha, but the map covers {mapped:,.1f} ha. The estimates describe only the part that was sampled.</source>
      <translation>La muestra se extrajo de {drawn:,.1f} ha, pero el mapa cubre {mapped:,.1f} ha. Las estimaciones describen solo la parte muestreada.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>The strata cover {frame:,.1f} ha, so the estimates were scaled to the {mapped:,.1f} ha of the area assessed.</source>
      <translation>Los estratos cubren {frame:,.1f} ha, así que las estimaciones se reescalaron a las {mapped:,.1f} ha del área evaluada.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>{arg.areas} totals {tabled:,.1f} ha, but the map has {mapped:,.1f} ha in the area assessed.</source>
      <translation>{arg.areas} suma {tabled:,.1f} ha, pero el mapa tiene {mapped:,.1f} ha en el área evaluada.</translation>
    </message>
    <message>
      <location filename="../core/design/reconciliation.py" />
      <source>Class {label} is {tabled:.2%} of {arg.areas}, but {mapped:.2%} of the map.</source>
      <translation>La clase {label} es el {tabled:.2%} de {arg.areas}, pero el {mapped:.2%} del mapa.</translation>
    </message>
    <message>
      <location filename="../core/design/repeats.py" />
      <source>There are {count} groups or regions, and the limit is {limit}. Merge some.</source>
      <translation>Hay {count} grupos o regiones, y el límite es {limit}. Fusione algunos.</translation>
    </message>
    <message>
      <location filename="../core/design/repeats.py" />
      <source>The data do not show how the groups relate. Set {arg.group_mode} to “domains” if they divide one population, as regions do, so that their areas add up. Set it to “separate” if each is a sample of the whole map, as years and observers are.</source>
      <translation>Los datos no muestran cómo se relacionan los grupos. Ponga {arg.group_mode} en «domains» si dividen una misma población, como las regiones, de modo que sus áreas se suman. Póngalo en «separate» si cada uno es una muestra de todo el mapa, como los años o los observadores.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/repeats.py" />
      <source>{count:,} rows have the location of another row but a different label, so they are not independent sample units. Set {arg.groups} if several observers or dates label the same units. Otherwise set {arg.plots} to the field that identifies each unit.</source>
      <translation>
        <numerusform>{count:,} fila tiene la ubicación de otra fila, pero una etiqueta distinta, así que no son unidades de muestreo independientes. Indique {arg.groups} si varios observadores o fechas etiquetan las mismas unidades. Si no, indique en {arg.plots} el campo que identifica cada unidad.</numerusform>
        <numerusform>{count:,} filas tienen la ubicación de otra fila, pero una etiqueta distinta, así que no son unidades de muestreo independientes. Indique {arg.groups} si varios observadores o fechas etiquetan las mismas unidades. Si no, indique en {arg.plots} el campo que identifica cada unidad.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/repeats.py" />
      <source>{row_count:,} rows have only {id_count:,} different values of “{field}”, so they may not be independent sample units. If they are points within plots, set {arg.plots} to the field that identifies the plot. If several observers, dates or samples were merged, set {arg.groups}. If each row is a separate unit, set {arg.plots} to a field that is different in every row.</source>
      <translation>{row_count:,} filas tienen solo {id_count:,} valores distintos de «{field}», así que podrían no ser unidades de muestreo independientes. Si son puntos dentro de parcelas, indique en {arg.plots} el campo que identifica la parcela. Si se unieron varios observadores, fechas o muestras, indique {arg.groups}. Si cada fila es una unidad aparte, indique en {arg.plots} un campo que sea distinto en cada fila.</translation>
    </message>
    <message>
      <location filename="../core/design/repeats.py" />
      <source>Each row is a different pair of classes, and the field “{field}” may be its frequency. Use “Assess an error matrix” (assessmatrix) for a table of counts. If each row is one sample unit, set {arg.plots} to a field that identifies it.</source>
      <translation>Cada fila es un par de clases distinto, y el campo «{field}» podría ser su frecuencia. Para una tabla de recuentos, use «Evaluar una matriz de error» (assessmatrix). Si cada fila es una unidad de muestreo, indique en {arg.plots} un campo que la identifique.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/repeats.py" />
      <source>{arg.plots} is blank in {count:,} labelled rows. Give every row its plot.</source>
      <translation>
        <numerusform>{arg.plots} está vacío en {count:,} fila etiquetada. Indique la parcela de cada fila.</numerusform>
        <numerusform>{arg.plots} está vacío en {count:,} filas etiquetadas. Indique la parcela de cada fila.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>The sample has no rows. Check the layer's filter and selection.</source>
      <translation>La muestra no tiene filas. Revise el filtro y la selección de la capa.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/resolution.py" />
      <source>None of the {count} sample units can be used ({reasons}).</source>
      <translation>
        <numerusform>No se puede usar la única unidad de muestreo ({reasons}).</numerusform>
        <numerusform>No se puede usar ninguna de las {count} unidades de muestreo ({reasons}).</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>Choose the map, or the field that holds the map's class.</source>
      <translation>Elija el mapa, o el campo que contiene la clase del mapa.</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>Label them first, or choose the field that holds the labels.</source>
      <translation>Etiquételas primero, o elija el campo que contiene las etiquetas.</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>The sample stores a stratified design, not a simple one. Choose “auto”.</source>
      <translation>La muestra lleva un diseño estratificado, no simple. Elija «auto».</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>The sample stores its own design, which the given strata do not fit, so they were not used.</source>
      <translation>La muestra guarda su propio diseño, con el que no concuerdan los estratos indicados, así que estos no se usaron.</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>No area is estimated, because presence records are seldom a probability sample. If these are one, set {arg.design} to “simple” or “stratified”.</source>
      <translation>No se estima ningún área, porque los registros de presencia rara vez son una muestra probabilística. Si estos lo son, ponga {arg.design} en «simple» o «stratified».</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>A stratified sample needs the size of each stratum. Give the map or a table.</source>
      <translation>Una muestra estratificada necesita el tamaño de cada estrato. Indique el mapa o una tabla.</translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>The sizes of the strata ({strata}) are not known, as they are not the classes of the map. Give the layer that the sample was stratified by, or a table of sizes.</source>
      <translation>No se conocen los tamaños de los estratos ({strata}), porque no son las clases del mapa. Indique la capa con la que se estratificó la muestra, o una tabla de tamaños.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/resolution.py" />
      <source>The strata were sized by the map's classes, although the two differ at {count} sample units. If the sample was stratified by another version of the map, give that as the strata.</source>
      <translation>
        <numerusform>Los tamaños de los estratos se tomaron de las clases del mapa, aunque difieren en {count} unidad de muestreo. Si la muestra se estratificó con otra versión del mapa, indíquela como estratos.</numerusform>
        <numerusform>Los tamaños de los estratos se tomaron de las clases del mapa, aunque difieren en {count} unidades de muestreo. Si la muestra se estratificó con otra versión del mapa, indíquela como estratos.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/resolution.py" />
      <source>No sample unit lies in: {strata}. The simple random sample was therefore not weighted by class, which leaves the estimates valid but less precise.</source>
      <translation>No hay ninguna unidad de muestreo en: {strata}. Por eso la muestra aleatoria simple no se ponderó por clase; las estimaciones son válidas, pero menos precisas.</translation>
    </message>
    <message>
      <location filename="../core/design/response.py" />
      <source>There are more than {limit} classes. Check the map and the label field.</source>
      <translation>Hay más de {limit} clases. Revise el mapa y el campo de etiquetas.</translation>
    </message>
    <message>
      <location filename="../core/design/response.py" />
      <source>“{value}” is not a cover fraction from 0 to 1. Choose another label field, or another response.</source>
      <translation>«{value}» no es una fracción de cobertura de 0 a 1. Elija otro campo de etiquetas, u otro tipo de respuesta.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>All the area within the polygons counts equally.</source>
      <translation>Toda el área dentro de los polígonos cuenta por igual.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The sample is weighted by the areas of the map's classes. This assumes a simple random or systematic sample, or one stratified by this map, and not a purposive one.</source>
      <translation>La muestra se pondera por las áreas de las clases del mapa. Esto supone una muestra aleatoria simple, sistemática o estratificada por este mapa, y no una muestra dirigida.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>Each sample unit has its own weight.</source>
      <translation>Cada unidad de muestreo tiene su propio peso.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>This design was read from the fields of the sample.</source>
      <translation>Este diseño se leyó de los campos de la muestra.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>Each polygon is one sample unit, however large.</source>
      <translation>Cada polígono es una sola unidad de muestreo, por grande que sea.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>Each plot is one sample unit, however many points it has.</source>
      <translation>Cada parcela es una unidad de muestreo, tenga los puntos que tenga.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The sample is stratified by the map's classes.</source>
      <translation>La muestra está estratificada por las clases del mapa.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The sample is stratified, and weighted by the size of each stratum.</source>
      <translation>La muestra es estratificada y se pondera por el tamaño de cada estrato.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The sample is simple random or systematic, and weighted afterwards by known areas.</source>
      <translation>La muestra es aleatoria simple o sistemática, y se pondera a posteriori por áreas conocidas.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The sample is simple random or systematic.</source>
      <translation>La muestra es aleatoria simple o sistemática.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>Every sample unit has the same weight, whatever area it represents.</source>
      <translation>Todas las unidades de muestreo tienen el mismo peso, sea cual sea el área que representan.</translation>
    </message>
    <message>
      <location filename="../core/design/sample_design.py" />
      <source>The whole common area was compared, so there is no sampling error.</source>
      <translation>Se comparó toda el área común, así que no hay error de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/design/spatial_check.py" />
      <source>{observed:.0%} of the sample units lie near a class boundary, where a probability sample would have about {expected:.0%}.</source>
      <translation>El {observed:.0%} de las unidades de muestreo está cerca de un límite entre clases, donde una muestra probabilística tendría cerca del {expected:.0%}.</translation>
    </message>
    <message>
      <location filename="../core/design/spatial_check.py" />
      <source>{observed:.0%} of the sample units lie in one part of the map, where a probability sample would have about {expected:.0%}.</source>
      <translation>El {observed:.0%} de las unidades de muestreo está en una parte del mapa donde una muestra probabilística tendría cerca del {expected:.0%}.</translation>
    </message>
    <message>
      <location filename="../core/design/spatial_check.py" />
      <source>{observed:.1%} of the sample units lie next to class {label}, where a probability sample would have about {expected:.1%}.</source>
      <translation>El {observed:.1%} de las unidades de muestreo está junto a la clase {label}, donde una muestra probabilística tendría cerca del {expected:.1%}.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>The sample stores a design, but its field “{field}” is missing or empty. Restore it, or give the layer that it was stratified by as the strata.</source>
      <translation>La muestra lleva un diseño, pero su campo «{field}» falta o está vacío. Restáurelo, o indique como estratos la capa con la que se estratificó.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>The field “{field}” gives no size for these strata: {strata}. Restore it.</source>
      <translation>El campo «{field}» no da el tamaño de estos estratos: {strata}. Restáurelo.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>The sample units disagree about their design in the field “{field}”, as if several samples had been merged. Assess each on its own, or give a stratum field and a table of sizes.</source>
      <translation>Las unidades de muestreo no coinciden en su diseño en el campo «{field}», como si se hubieran unido varias muestras. Evalúe cada una por separado, o indique un campo de estrato y una tabla de tamaños.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>A setback kept {hectares:,.1f} ha near class boundaries ({share:.1%} of the map) out of the sample. The estimates exclude that area, where errors are most frequent.</source>
      <translation>Una franja de exclusión dejó fuera de la muestra {hectares:,.1f} ha cercanas a los límites de clase ({share:.1%} del mapa). Las estimaciones excluyen esa área, donde los errores son más frecuentes.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>The minimum distance between points rejected many candidates in these strata: {strata}. That favours edges and small patches, and can bias the estimates. A smaller distance avoids it.</source>
      <translation>La distancia mínima entre puntos rechazó muchos candidatos en estos estratos: {strata}. Eso favorece los bordes y las manchas pequeñas, y puede sesgar las estimaciones. Una distancia menor lo evita.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>This sample was selected with probability proportional to size, and no estimate is made for that design. Set the design to “unweighted” to describe the sample alone, or select a stratified or simple random sample.</source>
      <translation>Esta muestra se seleccionó con probabilidad proporcional al tamaño, y no se hacen estimaciones para ese diseño. Elija el diseño «unweighted» para describir solo la muestra, o seleccione una muestra estratificada o aleatoria simple.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>These units are part of a drawn sample, selected in a way that breaks its design. Select again at random or by the field “stratum”, or set the design to “unweighted” to describe the sample alone.</source>
      <translation>Estas unidades son parte de una muestra extraída, y se seleccionaron de un modo que rompe su diseño. Vuelva a seleccionar al azar o por el campo «stratum», o elija el diseño «unweighted» para describir solo la muestra.</translation>
    </message>
    <message>
      <location filename="../core/design/stored_design.py" />
      <source>The sample stores the design “{design}”, which this version does not know. Correct it, update the plugin, or give the strata and their sizes yourself.</source>
      <translation>La muestra lleva el diseño «{design}», que esta versión no conoce. Corríjalo, actualice el complemento o indique usted los estratos y sus tamaños.</translation>
    </message>
    <message>
      <location filename="../core/design/stratification.py" />
      <source>There are {count} strata, and the limit is {limit}. Merge some.</source>
      <translation>Hay {count} estratos, y el límite es {limit}. Fusione algunos.</translation>
    </message>
    <message>
      <location filename="../core/design/stratification.py" />
      <source>No size is known for these classes or strata, which have sample units: {missing}. Sizes are known for: {known}. Add the missing ones to the table of sizes, or match the names.</source>
      <translation>No se conoce el tamaño de estas clases o estratos, que tienen unidades de muestreo: {missing}. Se conoce el de: {known}. Añada los que faltan a la tabla de tamaños, o haga coincidir los nombres.</translation>
    </message>
    <message>
      <location filename="../core/design/stratification.py" />
      <source>These parts of merged classes have fewer than two sample units, so each was weighted together with the best-sampled part of its class: {strata}.</source>
      <translation>Estas partes de clases unidas tienen menos de dos unidades de muestreo, así que cada una se ponderó junto con la parte mejor muestreada de su clase: {strata}.</translation>
    </message>
    <message>
      <location filename="../core/design/substrata.py" />
      <source>{name} (edge density {lower:g}-{upper:g}%)</source>
      <translation>{name} (densidad de bordes {lower:g}-{upper:g}%)</translation>
    </message>
    <message>
      <location filename="../core/design/substrata.py" />
      <source>{name} ({lower:g}-{upper:g}% {target} nearby)</source>
      <translation>{name} ({lower:g}-{upper:g}% de {target} cerca)</translation>
    </message>
    <message>
      <location filename="../core/design/substrata.py" />
      <source>“{label}” ({parameter}) is not one class of the map. Choose from: {classes}.</source>
      <translation>«{label}» ({parameter}) no corresponde a una única clase del mapa. Elija entre: {classes}.</translation>
    </message>
    <message>
      <location filename="../core/design/substrata.py" />
      <source>The stratum “{name}” does not fit this map, or overlaps another stratum. Use the map and the target class that the strata were made for.</source>
      <translation>El estrato «{name}» no encaja en este mapa, o se superpone con otro estrato. Use el mapa y la clase objetivo para los que se crearon los estratos.</translation>
    </message>
    <message>
      <location filename="../core/design/top_up.py" />
      <source>The field “{field}” of {arg.counts} does not describe the {count} rows that {arg.samples} has in stratum {stratum}. Plan the top-up again from this sample.</source>
      <translation>El campo «{field}» de {arg.counts} no describe las {count} filas que {arg.samples} tiene en el estrato {stratum}. Vuelva a planificar la ampliación a partir de esta muestra.</translation>
    </message>
    <message>
      <location filename="../core/design/top_up.py" />
      <source>{arg.samples} was already topped up from its labels, and a second such top-up would bias the estimates. To add more, give “Draw a sample” this sample and a total, with no plan.</source>
      <translation>La muestra de {arg.samples} ya se amplió según sus etiquetas, y una segunda ampliación así sesgaría las estimaciones. Para añadir más, indique en «Extraer una muestra» esta muestra y un total, sin plan.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>Label the other units, or give the labelled part as {arg.study_area}.</source>
      <translation>Etiquete las demás unidades, o indique la parte etiquetada en {arg.study_area}.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>Give the area that the sample was drawn from as {arg.study_area}.</source>
      <translation>Indique en {arg.study_area} el área de la que se extrajo la muestra.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>Give the strata that the sample was drawn from, as {arg.strata_map} or as {arg.strata} with {arg.stratum_areas}.</source>
      <translation>Indique los estratos de los que se extrajo la muestra, en {arg.strata_map} o en {arg.strata} con {arg.stratum_areas}.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>No areas or weighted estimates are therefore given.</source>
      <translation>Por eso no se dan áreas ni estimaciones ponderadas.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>If you know the design, set {arg.design} to “simple” or “stratified”.</source>
      <translation>Si conoce el diseño, ponga {arg.design} en «simple» o «stratified».</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The sample is filtered by its reference field “{field}”, which biases every estimate. Clear the filter: rows with no label are left out anyway, and {arg.ignore} leaves out a class.</source>
      <translation>La muestra está filtrada por su campo de referencia «{field}», lo que sesga todas las estimaciones. Quite el filtro: las filas sin etiqueta se excluyen de todos modos, y {arg.ignore} permite excluir una clase.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The sample units have no locations, so “{map}” cannot be read at them, and their field “{field}” may be of another map. Load them as points, or set {arg.mapped} to the field that holds this map's class.</source>
      <translation>Las unidades de muestreo no tienen ubicaciones, así que «{map}» no se puede leer en ellas, y su campo «{field}» podría ser de otro mapa. Cárguelas como puntos, o indique en {arg.mapped} el campo que contiene la clase de este mapa.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The field “{field}” differs from “{map}” at {share:.0%} of the sample units or more, so it cannot be weighted by that map's classes. Choose only the one to assess. If the sample was stratified by that map, give it as the strata.</source>
      <translation>El campo «{field}» difiere de «{map}» en el {share:.0%} de las unidades de muestreo o más, así que no se puede ponderar por las clases de ese mapa. Elija solo el que quiere evaluar. Si la muestra se estratificó por ese mapa, indíquelo como estratos.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The sample units lie along lines. The estimates describe those lines only.</source>
      <translation>Las unidades de muestreo están a lo largo de líneas. Las estimaciones describen solo esas líneas.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The sample was selected from the rows of a layer or table. The estimates describe those rows, which need not represent the map's area.</source>
      <translation>La muestra se seleccionó entre las filas de una capa o tabla. Las estimaciones describen esas filas, que pueden no representar el área del mapa.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>If it is a sample of the map, choose its design to get areas.</source>
      <translation>Si es una muestra del mapa, elija su diseño para obtener áreas.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>{count:,} rows whose reference is an ignored map class ({classes}) count as unlabelled, so their area goes to the other classes. For unbiased areas, do not ignore that class.</source>
      <translation>{count:,} filas cuya referencia es una clase ignorada del mapa ({classes}) cuentan como no etiquetadas, así que su área pasa a las demás clases. Para obtener áreas insesgadas, no ignore esa clase.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/validation.py" />
      <source>{count:,} sample units are disputed and not adjudicated, so they were left out. Disputed units are not missing at random: adjudicate them before publishing the estimates.</source>
      <translation>
        <numerusform>{count:,} unidad de muestreo tiene un desacuerdo sin resolver, así que se excluyó. Las unidades con desacuerdo no faltan al azar: resuélvalas antes de publicar las estimaciones.</numerusform>
        <numerusform>{count:,} unidades de muestreo tienen un desacuerdo sin resolver, así que se excluyeron. Las unidades con desacuerdo no faltan al azar: resuélvalas antes de publicar las estimaciones.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>Some plots or polygons span several map classes or strata, so the stratum that each was drawn from is unknown. Give {arg.strata} with one value in each, and the sizes of the strata; or set {arg.design} to “simple” if all had the same inclusion probability.</source>
      <translation>Algunas parcelas o polígonos abarcan varias clases del mapa o varios estratos, así que se desconoce de qué estrato se extrajo cada uno. Indique {arg.strata}, con un solo valor en cada uno, y los tamaños de los estratos; o ponga {arg.design} en «simple» si todos tuvieron la misma probabilidad de inclusión.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>These polygons store the design of a point sample, but differ in size, so they did not have equal inclusion probabilities. Assess the points, or choose the design “unweighted”.</source>
      <translation>Estos polígonos llevan el diseño de una muestra de puntos, pero difieren en tamaño, así que no tuvieron la misma probabilidad de inclusión. Evalúe los puntos, o elija el diseño «unweighted».</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The finite-population correction counts cells, so it does not apply to polygons. Turn {arg.finite_correction} off.</source>
      <translation>La corrección por población finita cuenta celdas, así que no se aplica a polígonos. Desactive {arg.finite_correction}.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>Card's variance is for points. For plots or polygons, choose “olofsson”.</source>
      <translation>La varianza de Card es para puntos. Para parcelas o polígonos, elija «olofsson».</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>The finite-population correction needs each stratum's size as a count. Use a raster map or sizes in cells, or turn the correction off.</source>
      <translation>La corrección por población finita necesita el tamaño de cada estrato como recuento. Use un mapa ráster o tamaños en celdas, o desactive la corrección.</translation>
    </message>
    <message>
      <location filename="../core/design/validation.py" />
      <source>A stratum has more sample units than cells, so the finite-population correction cannot apply. Check the sizes, or turn the correction off.</source>
      <translation>Un estrato tiene más unidades de muestreo que celdas, así que no se puede aplicar la corrección por población finita. Revise los tamaños o desactive la corrección.</translation>
    </message>
    <message>
      <location filename="../core/design/weights.py" />
      <source>{arg.weights} already says how many hectares each unit represents. Clear it, or clear {arg.areas} and {arg.unit_areas}.</source>
      <translation>{arg.weights} ya indica cuántas hectáreas representa cada unidad. Déjelo vacío, o deje vacíos {arg.areas} y {arg.unit_areas}.</translation>
    </message>
    <message>
      <location filename="../core/design/weights.py" />
      <source>{arg.unit_areas} needs the number of units in each stratum, not its hectares. Give {arg.stratum_counts} as counts, or give each unit's hectares as {arg.weights}.</source>
      <translation>{arg.unit_areas} necesita el número de unidades de cada estrato, no sus hectáreas. Indique {arg.stratum_counts} como recuentos, o las hectáreas de cada unidad en {arg.weights}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/design/weights.py" />
      <source>{name} must be above 0 hectares, but is {value:g} in {count:,} rows.</source>
      <translation>
        <numerusform>{name} debe ser mayor que 0 hectáreas, pero vale {value:g} en {count:,} fila.</numerusform>
        <numerusform>{name} debe ser mayor que 0 hectáreas, pero vale {value:g} en {count:,} filas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/design/weights.py" />
      <source>{name} differs within a plot. Give each of its rows the plot's value.</source>
      <translation>{name} varía dentro de una parcela. Dé a cada una de sus filas el valor de la parcela.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>{arg.periods} has {count} values, but there are {field_count} reference fields.</source>
      <translation>{arg.periods} tiene {count} valores, pero hay {field_count} campos de referencia.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>The period “{period}” has no length. A span lasts from its first year to its second, so write one year as 2020-2021.</source>
      <translation>El periodo «{period}» no tiene duración. Un periodo va de su primer año al segundo, así que escriba un año como 2020-2021.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>{arg.factors} has no value for: {labels}. Add a row for each, with 0 for one that adds nothing.</source>
      <translation>{arg.factors} no tiene valor para: {labels}. Añada una fila para cada caso, con 0 si no aporta nada.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>{arg.factors} are per hectare, but the areas are unknown. Set {arg.total_area}.</source>
      <translation>Los valores de {arg.factors} son por hectárea, pero las áreas se desconocen. Indique {arg.total_area}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>The fields are labelled at different units. Each change uses the units that have both fields, so it may differ from the difference of the two areas.</source>
      <translation>Los campos están etiquetados en unidades distintas. Cada cambio usa las unidades que tienen ambos campos, así que puede no coincidir con la diferencia de las dos áreas.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>Areas need the sample's design. Give {arg.strata} with {arg.stratum_areas}, the map that was sampled, or {arg.weights}. For a simple random sample, set {arg.design} to “simple” and give {arg.total_area}.</source>
      <translation>Las áreas necesitan el diseño de la muestra. Indique {arg.strata} con {arg.stratum_areas}, el mapa que se muestreó, o {arg.weights}. Para una muestra aleatoria simple, ponga {arg.design} en «simple» e indique {arg.total_area}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>The regression estimator needs equal weights within whole strata. Clear {arg.auxiliary}, or the weights and the study area.</source>
      <translation>El estimador de regresión necesita pesos iguales dentro de estratos completos. Deje vacío {arg.auxiliary}, o los pesos y el área de estudio.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/estimation/area.py" />
      <source>The auxiliary variable has no value at {count:,} labelled rows. Fill it in.</source>
      <translation>
        <numerusform>La variable auxiliar no tiene valor en {count:,} fila etiquetada. Complétela.</numerusform>
        <numerusform>La variable auxiliar no tiene valor en {count:,} filas etiquetadas. Complétela.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/estimation/area.py" />
      <source>The regression estimator needs the mean of the auxiliary variable in each stratum. Give {arg.auxiliary_means}, or the auxiliary raster with the layer of the strata.</source>
      <translation>El estimador de regresión necesita la media de la variable auxiliar en cada estrato. Indique {arg.auxiliary_means}, o el ráster auxiliar con la capa de los estratos.</translation>
    </message>
    <message>
      <location filename="../core/estimation/assessment.py" />
      <source>The map's values are fractions, so it has no classes to weight by. Give {arg.strata} with {arg.stratum_areas}, or set {arg.design} to “simple” and give {arg.total_area}.</source>
      <translation>Los valores del mapa son fracciones, así que no tiene clases por las que ponderar. Indique {arg.strata} con {arg.stratum_areas}, o ponga {arg.design} en «simple» e indique {arg.total_area}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/assessment.py" />
      <source>{arg.confidence} must be a proportion, such as 0.95; got {value}.</source>
      <translation>{arg.confidence} debe ser una proporción, como 0.95; se recibió {value}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/assessment.py" />
      <source>{arg.bootstrap} must be from 0 to {limit:,} replicates; got {value}.</source>
      <translation>{arg.bootstrap} debe ser de 0 a {limit:,} réplicas; se recibió {value}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/assessment.py" />
      <source>{arg.seed} must be an integer of 0 or more; got {value}.</source>
      <translation>{arg.seed} debe ser un número entero mayor o igual que 0; se recibió {value}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/census.py" />
      <source>Wherever the map and the reference meet, one of them is ignored or dropped. Check the values to ignore and the recodes.</source>
      <translation>Allí donde el mapa y la referencia se superponen, uno de los dos se ignora o se descarta. Revise los valores que se ignoran y las recodificaciones.</translation>
    </message>
    <message>
      <location filename="../core/estimation/census.py" />
      <source>The reference gives a class to {share:.3g}% of the map. The results describe only that part.</source>
      <translation>La referencia asigna una clase al {share:.3g}% del mapa. Los resultados describen solo esa parte.</translation>
    </message>
    <message>
      <location filename="../core/estimation/census.py" />
      <source>These classes occur only in the map: {classes}.</source>
      <translation>Estas clases solo aparecen en el mapa: {classes}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/census.py" />
      <source>These classes occur only in the reference: {classes}. If one is another spelling of a map class, match the two with a recode table. If it means no data, ignore it.</source>
      <translation>Estas clases solo aparecen en la referencia: {classes}. Si alguna es una clase del mapa escrita de otro modo, emparéjelas con una tabla de recodificación. Si significa «sin datos», ignórela.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>{arg.class_breaks} must be up to {limit} increasing numbers, such as 50, 100, 200; got {values}.</source>
      <translation>{arg.class_breaks} debe tener hasta {limit} números crecientes, como 50, 100, 200; se recibió {values}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>{name} has the value {value:.9g}, which lies apart from its other values. If it means “no data”, add it to {arg.ignore}.</source>
      <translation>{name} tiene el valor {value:.9g}, muy alejado de sus demás valores. Si significa «sin datos», añádalo a {arg.ignore}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>Rows on the map whose reference value is in {arg.ignore} were left out: {count:,}. If those values are real measurements, the estimates are biased.</source>
      <translation>Filas situadas en el mapa que se excluyeron porque su valor de referencia está en {arg.ignore}: {count:,}. Si esos valores son medidas reales, las estimaciones están sesgadas.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>Every reference value is 0 or 1. For presence and absence, use “Assess a presence model” (assesspresence).</source>
      <translation>Todos los valores de referencia son 0 o 1. Para presencia y ausencia, use «Evaluar un modelo de presencia» (assesspresence).</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>The values are only a few integers ({values}). If they are class codes, these statistics mean nothing: use “Assess a map” (assess).</source>
      <translation>Los valores son solo unos pocos enteros ({values}). Si son códigos de clase, estos estadísticos no tienen sentido: use «Evaluar un mapa» (assess).</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>The mapped values average {mapped:.4g} and the reference values {reference:.4g}. Check that both have the same unit and scale.</source>
      <translation>La media de los valores del mapa es {mapped:.4g}, y la de los valores de referencia, {reference:.4g}. Compruebe que ambos tienen la misma unidad y escala.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>Under this design, the map's values at the sample units average {estimate:.4g}, but the whole map averages {mean:.4g}. Check the strata and their sizes: the estimates may be biased.</source>
      <translation>Con este diseño, la media del mapa en las unidades de muestreo es {estimate:.4g}, pero la del mapa completo es {mean:.4g}. Revise los estratos y sus tamaños: las estimaciones pueden estar sesgadas.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>These statistics describe the sample only. They hold for the map only if every location had the same inclusion probability. If so, set {arg.design} to “simple”.</source>
      <translation>Estos estadísticos describen solo la muestra. Valen para el mapa únicamente si todos los lugares tuvieron la misma probabilidad de inclusión. En ese caso, ponga {arg.design} en «simple».</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>These strata have a single sample unit, so no standard error or interval can be estimated: {strata}. Merge them with similar strata.</source>
      <translation>Estos estratos tienen una sola unidad de muestreo, así que no se puede estimar ningún error estándar ni intervalo: {strata}. Únalos a estratos similares.</translation>
    </message>
    <message>
      <location filename="../core/estimation/continuous.py" />
      <source>With fewer than {minimum} sample units (here {count}), the intervals may be too narrow, most of all that of the RMSE.</source>
      <translation>Con menos de {minimum} unidades de muestreo (aquí {count}), los intervalos pueden ser demasiado estrechos, sobre todo el del RMSE.</translation>
    </message>
    <message>
      <location filename="../core/estimation/domains.py" />
      <source>The sample does not represent the whole area of these regions: {regions}. The areas of the regions were therefore estimated from the sample. Give the map that was sampled, so that only its area is counted.</source>
      <translation>La muestra no representa toda el área de estas regiones: {regions}. Por eso las áreas de las regiones se estimaron a partir de la muestra. Indique el mapa que se muestreó, para que solo se cuente su área.</translation>
    </message>
    <message>
      <location filename="../core/estimation/domains.py" />
      <source>Each region's estimate is scaled to its known area, and the estimate for the whole is the sum of the regions'.</source>
      <translation>La estimación de cada región se ajusta a su área conocida, y la del conjunto es la suma de las de las regiones.</translation>
    </message>
    <message>
      <location filename="../core/estimation/domains.py" />
      <source>These regions have no usable sample unit, and so no estimate: {regions}.</source>
      <translation>Estas regiones no tienen ninguna unidad de muestreo utilizable, ni por tanto estimación: {regions}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/domains.py" />
      <source>The whole leaves out their {hectares:,.1f} ha.</source>
      <translation>El conjunto excluye sus {hectares:,.1f} ha.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/estimation/fractions.py" />
      <source>“{field}” has {count:,} values outside 0 to {scale}, such as {value:g}. Set {arg.value_type} to “fraction” for 0 to 1 or “percent” for 0 to 100, and leave a missing value blank.</source>
      <translation>
        <numerusform>«{field}» tiene {count:,} valor fuera del rango de 0 a {scale}: {value:g}. Ponga {arg.value_type} en «fraction» para 0 a 1 o en «percent» para 0 a 100, y deje vacíos los valores que falten.</numerusform>
        <numerusform>«{field}» tiene {count:,} valores fuera del rango de 0 a {scale}, como {value:g}. Ponga {arg.value_type} en «fraction» para 0 a 1 o en «percent» para 0 a 100, y deje vacíos los valores que falten.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/estimation/fractions.py" />
      <source>No value of “{field}” is above 1, so it seems to hold fractions, not per cents. Set {arg.value_type} to “fraction”. If the values really are per cents, all of 1% or less, also divide them by 100, so that 0.5% becomes 0.005.</source>
      <translation>Ningún valor de «{field}» supera 1, así que parece contener fracciones, no porcentajes. Ponga {arg.value_type} en «fraction». Si de verdad son porcentajes, todos del 1% o menos, divídalos además entre 100, de modo que 0.5% pase a ser 0.005.</translation>
    </message>
    <message>
      <location filename="../core/estimation/groups.py" />
      <source>Give either {arg.groups} or {arg.regions}, not both.</source>
      <translation>Indique {arg.groups} o {arg.regions}, pero no ambos.</translation>
    </message>
    <message>
      <location filename="../core/estimation/groups.py" />
      <source>Each group is assessed as a sample of its own. The overall estimates count each sample unit once, with its label from the first group that has one (in this order: {groups}).</source>
      <translation>Cada grupo se evalúa como una muestra aparte. Las estimaciones globales cuentan cada unidad de muestreo una vez, con la etiqueta del primer grupo que la tenga (en este orden: {groups}).</translation>
    </message>
    <message>
      <location filename="../core/estimation/groups.py" />
      <source>These groups have no usable sample unit: {groups}.</source>
      <translation>Estos grupos no tienen ninguna unidad de muestreo utilizable: {groups}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Give only one of {arg.background}, {arg.background_value} and {arg.background_count}.</source>
      <translation>Indique solo uno de estos: {arg.background}, {arg.background_value} o {arg.background_count}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>{parameter} must cover each of the {expected_count} models; got {count}.</source>
      <translation>{parameter} debe cubrir cada uno de los {expected_count} modelos; número recibido: {count}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>{arg.background_value} is “{value}”, which no row has. The reference has: {labels}.</source>
      <translation>{arg.background_value} es «{value}», que no aparece en ninguna fila. La referencia tiene: {labels}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>With no {arg.reference}, every point of the sample counts as a presence.</source>
      <translation>Sin {arg.reference}, todos los puntos de la muestra cuentan como presencias.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Absences are left out, since the background replaces them: {count:,}.</source>
      <translation>Ausencias excluidas, porque el fondo las sustituye: {count:,}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>No sample unit can be used ({reasons}).</source>
      <translation>No se puede usar ninguna unidad de muestreo ({reasons}).</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>there are none</source>
      <translation>no hay datos</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>No background point can be used ({reasons}). Check that they lie on the map, and within the study area.</source>
      <translation>No se puede usar ningún punto de fondo ({reasons}). Compruebe que están sobre el mapa y dentro del área de estudio.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Points that overlap the training data are left out: {count:,}.</source>
      <translation>Puntos excluidos por superponerse a los datos de entrenamiento: {count:,}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Sample points left out: {count:,} of {total:,} ({reasons}).</source>
      <translation>Puntos de muestreo excluidos: {count:,} de {total:,} ({reasons}).</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Background points left out: {count:,} of {total:,} ({reasons}).</source>
      <translation>Puntos de fondo excluidos: {count:,} de {total:,} ({reasons}).</translation>
    </message>
    <message>
      <location filename="../core/estimation/models.py" />
      <source>Background points are not absences, so there is no area, kappa or predictive power. AUC and TSS stay below 1 even for a perfect model, and rise with a wider background: compare them only on the same background.</source>
      <translation>Los puntos de fondo no son ausencias, así que no hay área, kappa ni valor predictivo. El AUC y el TSS quedan por debajo de 1 incluso con un modelo perfecto, y suben con un fondo más amplio: compárelos solo con el mismo fondo.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>Absent</source>
      <translation>Ausente</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>Present</source>
      <translation>Presente</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>A threshold needs scores, but this model has classes. Leave it empty.</source>
      <translation>Un umbral necesita puntuaciones, pero este modelo tiene clases. Déjelo vacío.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>Set {arg.map_present} to the map's classes that mean presence: {labels}.</source>
      <translation>Indique en {arg.map_present} las clases del mapa que significan presencia: {labels}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>The reference has more than two values: {labels}. Set {arg.present} to those that mean presence, and add any that mean “not surveyed” to {arg.ignore}. For measurements, use “Assess a continuous map” (assesscontinuous).</source>
      <translation>La referencia tiene más de dos valores: {labels}. Indique en {arg.present} los que significan presencia, y añada a {arg.ignore} los que signifiquen «no prospectado». Para medidas, use «Evaluar un mapa continuo» (assesscontinuous).</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>No sample unit has the reference “{present}”. The reference has: {labels}. Set {arg.present} to those that mean presence.</source>
      <translation>Ninguna unidad de muestreo tiene la referencia «{present}». La referencia tiene: {labels}. Indique en {arg.present} los valores que significan presencia.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>In the reference, presence is: {present}. Absence is: {absent}.</source>
      <translation>En la referencia, presencia es: {present}. Ausencia es: {absent}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>n/a</source>
      <translation>n/d</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>On the map, presence is: {present}.</source>
      <translation>En el mapa, presencia es: {present}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>Sizes in a table hold for one threshold only. Give that threshold.</source>
      <translation>Los tamaños de una tabla solo valen para un umbral. Indique ese umbral.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>Every usable sample unit is a presence, and scores need other points to be compared with. Add absences, give {arg.background} points, or set {arg.background_count} (10000 is usual) to draw them from the map.</source>
      <translation>Todas las unidades de muestreo utilizables son presencias, y las puntuaciones necesitan otros puntos con los que compararse. Añada ausencias, indique puntos en {arg.background}, o indique {arg.background_count} (lo habitual es 10000) para extraerlos del mapa.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>No usable sample unit is a presence, so the scores cannot be evaluated. Check {arg.reference} and {arg.present}.</source>
      <translation>Ninguna unidad de muestreo utilizable es una presencia, así que no se pueden evaluar las puntuaciones. Revise {arg.reference} y {arg.present}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>The sample units are all presences or all absences. TSS, kappa and AUC need both kinds. To assess presences alone, give {arg.background} or {arg.background_count}.</source>
      <translation>Las unidades de muestreo son todas presencias o todas ausencias. El TSS, kappa y el AUC necesitan ambos tipos. Para evaluar solo con presencias, indique {arg.background} o {arg.background_count}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/presence.py" />
      <source>The model predicts the same at every sample unit, so it separates none.</source>
      <translation>El modelo predice lo mismo en todas las unidades de muestreo, así que no las distingue.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>These values describe the sample only. They hold for the map only if every location had the same inclusion probability.</source>
      <translation>Estos valores describen solo la muestra. Valen para el mapa únicamente si todos los lugares tuvieron la misma probabilidad de inclusión.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Give the map, or the sizes of its classes, for areas and weights.</source>
      <translation>Indique el mapa, o los tamaños de sus clases, para obtener áreas y ponderaciones.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>The estimates cover {share:.2%} of the area, because these strata have no usable sample unit: {strata}. Sample them, merge them with another class, or exclude them.</source>
      <translation>Las estimaciones cubren el {share:.2%} del área, porque estos estratos no tienen ninguna unidad de muestreo utilizable: {strata}. Muestréelos, únalos a otra clase o exclúyalos.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>These strata have a single unit, so the standard errors that depend on them are undefined: {strata}. The intervals for accuracy and area still hold.</source>
      <translation>Estos estratos tienen una sola unidad, así que los errores estándar que dependen de ellos no están definidos: {strata}. Los intervalos de exactitud y de área siguen siendo válidos.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/estimation/result_notices.py" />
      <source>{count:,} rows of the sample overlap the training data and were left out, because a map is too often right where it was trained. The others stand for their strata.</source>
      <translation>
        <numerusform>{count:,} fila de la muestra se superpone a los datos de entrenamiento y se excluyó, porque un mapa acierta más de lo normal donde se entrenó. Las demás representan su estrato.</numerusform>
        <numerusform>{count:,} filas de la muestra se superponen a los datos de entrenamiento y se excluyeron, porque un mapa acierta más de lo normal donde se entrenó. Las demás representan sus estratos.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Left out of the sample: {count} of {input} ({reasons}).</source>
      <translation>Exclusiones de la muestra: {count} de {input} ({reasons}).</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>No sample unit has these mapped classes as its reference: {classes}.</source>
      <translation>Ninguna unidad de muestreo tiene como referencia estas clases del mapa: {classes}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>These reference classes are not mapped at any sample unit: {classes}. If one is another spelling of a map class, match the two with a recode table.</source>
      <translation>Estas clases de referencia no aparecen en el mapa en ninguna unidad de muestreo: {classes}. Si alguna es una clase del mapa escrita de otro modo, emparéjelas con una tabla de recodificación.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>These classes occur in no sample unit: {classes}.</source>
      <translation>Estas clases no aparecen en ninguna unidad de muestreo: {classes}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>These classes have fewer than 20 sample units in the map or in the reference, so their estimates are imprecise: {classes}.</source>
      <translation>Estas clases tienen menos de 20 unidades de muestreo en el mapa o en la referencia, así que sus estimaciones son imprecisas: {classes}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>The sample shows no omission, or no commission, of these classes: {classes}. Their standard errors are too small, because an error not seen is not an error ruled out. Rely on the intervals, which allow for that.</source>
      <translation>La muestra no presenta omisión, o no presenta comisión, en estas clases: {classes}. Sus errores estándar son demasiado pequeños, porque no ver un error no lo descarta. Guíese por los intervalos, que lo tienen en cuenta.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Both classes come from fields, so each polygon counts once, whatever its area. To count the area within them, choose the map and clear the map class field.</source>
      <translation>Ambas clases proceden de campos, así que cada polígono cuenta una vez, sea cual sea su área. Para contar el área que contienen, elija el mapa y deje vacío el campo de clase del mapa.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Polygons selected by hand are not a probability sample, and usually overstate accuracy.</source>
      <translation>Los polígonos elegidos a mano no son una muestra probabilística, y suelen sobrestimar la exactitud.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>The estimates hold only if these were drawn at random. If not, choose the design “unweighted” and report no areas.</source>
      <translation>Las estimaciones solo valen si estos se extrajeron al azar. Si no, elija el diseño «unweighted» y no publique áreas.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Each polygon is one unit, however large, and there are only {count}. With fewer than about {fewest}, the estimates and any intervals are imprecise.</source>
      <translation>Cada polígono es una sola unidad, por grande que sea, y solo hay {count}. Con menos de unos {fewest}, las estimaciones y los intervalos son imprecisos.</translation>
    </message>
    <message>
      <location filename="../core/estimation/result_notices.py" />
      <source>Within the polygons used, {share:.3g}% of the area was left out, as it has no data or an ignored class.</source>
      <translation>Dentro de los polígonos usados se excluyó el {share:.3g}% del área, por no tener datos o ser de una clase ignorada.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>{arg.folds} must have from 2 to {limit} different values; got {count}.</source>
      <translation>{arg.folds} debe tener de 2 a {limit} valores distintos; tiene {count}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>The scores run from {lowest:.10g} to {highest:.10g}. If an extreme value means no data, add it to {arg.ignore}.</source>
      <translation>Las puntuaciones van de {lowest:.10g} a {highest:.10g}. Si un valor extremo significa «sin datos», añádalo a {arg.ignore}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>Every point has the same score, {lowest:g}, so the model cannot rank them: AUC is 0.5 and TSS is 0. Check the band or field, and the nodata value.</source>
      <translation>Todos los puntos tienen la misma puntuación, {lowest:g}, así que el modelo no puede ordenarlos: el AUC es 0.5 y el TSS es 0. Revise la banda o el campo, y el valor sin datos.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>Every point lies on one side of the threshold, {threshold}: the scores run from {lowest:g} to {highest:g}.</source>
      <translation>Todos los puntos quedan a un mismo lado del umbral, {threshold}: las puntuaciones van de {lowest:g} a {highest:g}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>The threshold is {threshold:g}, but the scores reach {highest:g}. It is not rescaled: for scores from 0 to 1000, such as biomod2's, multiply it by 1000.</source>
      <translation>El umbral es {threshold:g}, pero las puntuaciones llegan a {highest:g}. El umbral no se reescala: para puntuaciones de 0 a 1000, como las de biomod2, multiplíquelo por 1000.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>Presences tend to score lower than the other points. Check that high means present.</source>
      <translation>Las presencias tienden a puntuar menos que los demás puntos. Compruebe que un valor alto significa presencia.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>AUC has no usable interval: the scores separate the points perfectly, or a class has only one sample unit.</source>
      <translation>El AUC no tiene un intervalo utilizable: las puntuaciones separan los puntos perfectamente, o una clase tiene una sola unidad de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>The scores run from {lowest:g} to {highest:g}, so their calibration is not assessed. If they are probabilities, set {arg.score_maximum} to the score that means certainty.</source>
      <translation>Las puntuaciones van de {lowest:g} a {highest:g}, así que no se evalúa su calibración. Si son probabilidades, indique en {arg.score_maximum} la puntuación que significa certeza.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>The threshold was chosen on these same points, so the statistics at that threshold are optimistic. AUC and the Boyce index are not affected.</source>
      <translation>El umbral se eligió con estos mismos puntos, así que los estadísticos en ese umbral son optimistas. El AUC y el índice de Boyce no se ven afectados.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>The ROC curve, AUC, precision, calibration and the choice of threshold count every point equally, although the sample is stratified. They describe the sample, not the map.</source>
      <translation>La curva ROC, el AUC, la precisión, la calibración y la elección del umbral cuentan todos los puntos por igual, aunque la muestra es estratificada. Describen la muestra, no el mapa.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>These folds have no usable presence, or no usable absence or background point: {folds}. They have no AUC or TSS, and each mean is over the folds that have a value.</source>
      <translation>Estos pliegues no tienen ninguna presencia utilizable, o ninguna ausencia ni punto de fondo utilizable: {folds}. No tienen AUC ni TSS, y cada media se calcula con los pliegues que tienen valor.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>Points with no fold count only in the pooled statistics: {count:,}.</source>
      <translation>Puntos sin pliegue, que solo cuentan en los estadísticos globales: {count:,}.</translation>
    </message>
    <message>
      <location filename="../core/estimation/scores.py" />
      <source>{arg.score_maximum} is {value:g}, but the scores run from {lowest:g} to {highest:g}. Probabilities must lie from 0 to that maximum, which must exceed 0.</source>
      <translation>{arg.score_maximum} es {value:g}, pero las puntuaciones van de {lowest:g} a {highest:g}. Las probabilidades deben estar entre 0 y ese máximo, que debe ser mayor que 0.</translation>
    </message>
    <message>
      <location filename="../core/planning/allocation.py" />
      <source>{arg.total} is {total}, but the minimum in each of the {stratum_count} strata requires {min_total}. Raise {arg.total} or lower {arg.minimum}.</source>
      <translation>{arg.total} es {total}, pero el mínimo en cada uno de los {stratum_count} estratos requiere {min_total}. Aumente {arg.total} o reduzca {arg.minimum}.</translation>
    </message>
    <message>
      <location filename="../core/planning/allocation.py" />
      <source>{arg.total} is {total}, but at most {max_total} can be drawn. Lower it.</source>
      <translation>{arg.total} es {total}, pero se pueden extraer como máximo {max_total}. Reduzca el valor.</translation>
    </message>
    <message>
      <location filename="../core/planning/allocation.py" />
      <source>These strata get fewer than 2 sample units: {strata}. A stratum with one unit has no standard error, and one with none cannot be assessed. Use the “minimum” allocation.</source>
      <translation>Estos estratos reciben menos de 2 unidades de muestreo: {strata}. Un estrato con una unidad no tiene error estándar, y uno sin ninguna no se puede evaluar. Use la asignación «minimum».</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{arg.design} cannot be “{design}” for a sample of points.</source>
      <translation>{arg.design} no puede ser «{design}» para una muestra de puntos.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>Set the number of points: {arg.total}, {arg.counts} or {arg.density}.</source>
      <translation>Indique el número de puntos: {arg.total}, {arg.counts} o {arg.density}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{parameter} requires the design “stratified”, but {arg.design} is “{design}”.</source>
      <translation>{parameter} necesita el diseño «stratified», pero {arg.design} es «{design}».</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>A sample that is added to keeps its strata. Give the sample to “Plan the sample size”, and its table of counts here.</source>
      <translation>Una muestra que se amplía conserva sus estratos. Indique la muestra en «Planificar el tamaño de la muestra», y aquí su tabla de recuentos.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{arg.samples} was drawn by region. Give the same {arg.regions} and {arg.region_field} to add to it.</source>
      <translation>{arg.samples} se extrajo por regiones. Para ampliarla, indique los mismos {arg.regions} y {arg.region_field}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{arg.spacing_along_lines} requires {arg.lines}.</source>
      <translation>{arg.spacing_along_lines} requiere {arg.lines}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>Substrata need a map.</source>
      <translation>Los subestratos necesitan un mapa.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{arg.per_patch} requires {arg.map}.</source>
      <translation>{arg.per_patch} requiere {arg.map}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>A raster has no features. Give polygons as {arg.regions} instead.</source>
      <translation>Un ráster no tiene objetos. Indique polígonos en {arg.regions}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>“{layer}” has no CRS, so {parameter} means nothing on it. Set its CRS.</source>
      <translation>«{layer}» no tiene SRC, así que {parameter} no tiene sentido en esa capa. Establezca su SRC.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{parameter} gives {count:,.0f} points; it must give from 1 to {limit:,}.</source>
      <translation>{parameter} da {count:,.0f} puntos; debe dar de 1 a {limit:,}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>No point could be placed. Ask for more points, or for a smaller spacing.</source>
      <translation>No se pudo ubicar ningún punto. Pida más puntos, o una separación menor.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>No point could fall within {spacing:g} m of {arg.existing}. The estimates assume that those locations are like the rest of their stratum.</source>
      <translation>Ningún punto podía caer a menos de {spacing:g} m de {arg.existing}. Las estimaciones suponen que esos lugares son como el resto de su estrato.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>{arg.share_field} must hold a number of 0 or more for each feature, and not only zeros; its values run from {low:g} to {high:g}, with {count:,} missing.</source>
      <translation>{arg.share_field} debe contener un número mayor o igual que 0 en cada objeto, y no solo ceros; sus valores van de {low:g} a {high:g}, y faltan {count:,}.</translation>
    </message>
    <message>
      <location filename="../core/planning/drawing.py" />
      <source>At most {max_count:,} sample units can be added, and {parameter} requires more.</source>
      <translation>Se pueden añadir como máximo {max_count:,} unidades de muestreo, y {parameter} requiere más.</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>{arg.substrata} is “edges”, which requires a raster as {arg.map}.</source>
      <translation>{arg.substrata} es «edges», lo que requiere un ráster como {arg.map}.</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>{arg.substrata} sets the allocation, but {arg.allocation} is “{allocation}”. Set it to “minimum”.</source>
      <translation>{arg.substrata} determina la asignación, pero {arg.allocation} es «{allocation}». Póngala en «minimum».</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>{parameter} requires a raster map, and {arg.target_class} or {arg.substrata}.</source>
      <translation>{parameter} requiere un mapa ráster, y {arg.target_class} o {arg.substrata}.</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>A probability is that of one class. Set {arg.target_class}, or set {arg.probability_kind} to “confidence”.</source>
      <translation>Una probabilidad corresponde a una sola clase. Indique {arg.target_class}, o ponga {arg.probability_kind} en «confidence».</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>These strata were split by a probability raster. Give {arg.probability}.</source>
      <translation>Estos estratos se dividieron con un ráster de probabilidad. Indique {arg.probability}.</translation>
    </message>
    <message>
      <location filename="../core/planning/levels.py" />
      <source>These strata were split by a second map. Give {arg.second_map}.</source>
      <translation>Estos estratos se dividieron con un segundo mapa. Indique {arg.second_map}.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>There are {count} classes, and the limit is {limit}. Merge some.</source>
      <translation>Hay {count} clases, y el límite es {limit}. Fusione algunas.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>{arg.ignore} holds every class: {classes}. Ignore fewer.</source>
      <translation>{arg.ignore} contiene todas las clases: {classes}. Ignore menos.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>The plan has {count:,} sample units to label. Margins are in per cent, so 5 means 5%; doubling the margin cuts the sample by up to three quarters.</source>
      <translation>El plan tiene {count:,} unidades de muestreo por etiquetar. Los márgenes van en porcentaje, así que 5 significa 5%; duplicar el margen reduce la muestra hasta en tres cuartas partes.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>The method's sample size of {total} was raised to {min_total}: 2 per class.</source>
      <translation>El tamaño de muestra del método, {total}, se aumentó a {min_total}: 2 por clase.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>This margin requires more than {max_total:,} sample units. Choose a wider one.</source>
      <translation>Este margen requiere más de {max_total:,} unidades de muestreo. Elija uno más amplio.</translation>
    </message>
    <message>
      <location filename="../core/planning/plan.py" />
      <source>The method's sample size exceeds the population, so all {count:,} are taken.</source>
      <translation>El tamaño de muestra del método supera la población, así que se toman las {count:,} unidades.</translation>
    </message>
    <message>
      <location filename="../core/planning/record_selection.py" />
      <source>{parameter} needs the method “{method}”. Choose it, or clear this.</source>
      <translation>{parameter} necesita el método «{method}». Elíjalo, o deje esto vacío.</translation>
    </message>
    <message>
      <location filename="../core/planning/record_selection.py" />
      <source>Choose the field that holds each row's size.</source>
      <translation>Elija el campo que contiene el tamaño de cada fila.</translation>
    </message>
    <message>
      <location filename="../core/planning/record_selection.py" />
      <source>{arg.step} is {step:,}, but no stratum has more than {count:,} rows.</source>
      <translation>{arg.step} es {step:,}, pero ningún estrato tiene más de {count:,} filas.</translation>
    </message>
    <message>
      <location filename="../core/planning/regions.py" />
      <source>Region “{region}”: {reason}</source>
      <translation>Región «{region}»: {reason}</translation>
    </message>
    <message>
      <location filename="../core/planning/regions.py" />
      <source>The target class is not mapped in these regions, so they are planned for overall accuracy ({arg.margin}) instead: {regions}.</source>
      <translation>La clase objetivo no figura en el mapa en estas regiones, así que se planifican para la exactitud global ({arg.margin}): {regions}.</translation>
    </message>
    <message>
      <location filename="../core/planning/regions.py" />
      <source>{share:.2%} of the map lies in no region, and is left out of the plan.</source>
      <translation>El {share:.2%} del mapa no está en ninguna región, y se excluye del plan.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>The method “area” requires {arg.target_class}. Set it, or {arg.method}.</source>
      <translation>El método «area» necesita {arg.target_class}. Indique ese valor, o cambie {arg.method}.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{arg.finite_correction} requires cell counts, and this input has none. Set {arg.population} instead.</source>
      <translation>{arg.finite_correction} necesita recuentos de celdas, y esta entrada no los tiene. Indique {arg.population} en su lugar.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>The size comes from the method “{method}”, which does not use {parameters}. Choose another method, or for one class's area set {arg.target_class} and {arg.target_margin}.</source>
      <translation>El tamaño procede del método «{method}», que no usa {parameters}. Elija otro método o, para el área de una clase, indique {arg.target_class} y {arg.target_margin}.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{arg.target_hectares} requires the total area, which is not known. Set {arg.target_margin} instead.</source>
      <translation>{arg.target_hectares} necesita el área total, que no se conoce. Indique {arg.target_margin} en su lugar.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{parameter} is {percent:g}%, and must be above 1%: write 85, not 0.85.</source>
      <translation>{parameter} es {percent:g}%, y debe ser mayor que 1%: escriba 85, no 0.85.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{first} and {second} cannot be used together. Clear one of them.</source>
      <translation>{first} y {second} no se pueden usar juntos. Quite uno de los dos.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>“{item}” ({parameter}) cannot be read. Write each class and its per cent, above 0 and up to 100, like this: 2=70, Forest=92.5</source>
      <translation>No se puede leer «{item}» ({parameter}). Escriba cada clase y su porcentaje, mayor que 0 y hasta 100, así: 2=70, Bosque=92.5</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>“{text}” ({arg.class_shares}) cannot be read. Give each class once, with a share above 0, like 60, 30, 10 or Forest=70, Water=30.</source>
      <translation>No se puede leer «{text}» ({arg.class_shares}). Indique cada clase una vez, con una proporción mayor que 0, como 60, 30, 10 o Bosque=70, Agua=30.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{arg.class_shares} sum to {total:g}, but must sum to 100, or to 1.</source>
      <translation>Los valores de {arg.class_shares} suman {total:g}, pero deben sumar 100 o 1.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>{arg.class_count} is {count}, but {arg.class_shares} has {share_count}. Clear one.</source>
      <translation>{arg.class_count} es {count}, pero {arg.class_shares} tiene {share_count}. Deje vacío uno de los dos.</translation>
    </message>
    <message>
      <location filename="../core/planning/sample_size.py" />
      <source>The classes are taken to be equal in size. Give {arg.class_shares} or a map for a plan that allows for rare classes.</source>
      <translation>Se supone que las clases tienen el mismo tamaño. Indique {arg.class_shares} o un mapa para que el plan tenga en cuenta las clases raras.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>Only a sample of points can be added to. This sample has polygons.</source>
      <translation>Solo se puede ampliar una muestra de puntos. Esta muestra tiene polígonos.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>The strata of {arg.samples} do not nest in a field “region”, so the margin is that of the whole map, not of each of {arg.regions}.</source>
      <translation>Los estratos de {arg.samples} no están anidados en un campo «region», así que el margen es el de todo el mapa, no el de cada región de {arg.regions}.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>An unbiased top-up needs two new labels in each stratum. Set {arg.total} to {minimum} or more.</source>
      <translation>Una ampliación insesgada necesita dos etiquetas nuevas en cada estrato. Ponga {arg.total} en {minimum} o más.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>No unit is labelled as the target class, so {arg.target_margin} is undefined. Set {arg.target_hectares} or {arg.total} instead.</source>
      <translation>Ninguna unidad está etiquetada como la clase objetivo, así que {arg.target_margin} queda sin definir. Indique {arg.target_hectares} o {arg.total} en su lugar.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>No unit is labelled as the target class in these regions, so {arg.target_margin} is undefined and adds no units there: {regions}. {arg.target_hectares} applies to all.</source>
      <translation>Ninguna unidad está etiquetada como la clase objetivo en estas regiones, así que {arg.target_margin} queda sin definir y no añade unidades en ellas: {regions}. {arg.target_hectares} se aplica a todas.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>In these regions the margin requires every cell: {regions}.</source>
      <translation>En estas regiones el margen requiere todas las celdas: {regions}.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>In strata that cover {share:.0%} of the map, all labels so far agree. They add nothing to the conventional margin, which one different label can widen greatly. {arg.margin_type} “interval” allows for that.</source>
      <translation>En estratos que cubren el {share:.0%} del mapa, todas las etiquetas coinciden hasta ahora. No aportan nada al margen convencional, que una sola etiqueta distinta puede ampliar mucho. El valor «interval» de {arg.margin_type} lo tiene en cuenta.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>A whole stratum is missing from the sample. Give all its rows, unfiltered.</source>
      <translation>Falta un estrato entero en la muestra. Indique todas sus filas, sin filtrar.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>Some sample units lie outside the study area. Clear it, to add to the whole sample.</source>
      <translation>Algunas unidades de muestreo están fuera del área de estudio. Quítela para ampliar la muestra completa.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>Some sample units lie in ignored classes. Keep those, to add to the whole sample.</source>
      <translation>Algunas unidades de muestreo están en clases ignoradas. Conserve esas clases para ampliar la muestra completa.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>The sample stores no design, so give the map that it was drawn from.</source>
      <translation>La muestra no lleva diseño; indique el mapa del que se extrajo.</translation>
    </message>
    <message>
      <location filename="../core/planning/supplement.py" />
      <source>These strata of the sample have no area: {strata}. Check the map.</source>
      <translation>Estos estratos de la muestra no tienen área: {strata}. Revise el mapa.</translation>
    </message>
    <message>
      <location filename="../core/progress.py" />
      <source>Cancelled. Nothing was written.</source>
      <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
      <location filename="../core/raster/lookup.py" />
      <source>The radius spans {cells} cells of the map, and the limit is {limit}. Give a smaller radius, in metres.</source>
      <translation>El radio abarca {cells} celdas del mapa, y el límite es {limit}. Indique un radio menor, en metros.</translation>
    </message>
    <message>
      <location filename="../core/raster/patches.py" />
      <source>{arg.per_patch} finds more than {limit:,} patches. Remove the small ones with “Sieve” first, or give a smaller {arg.study_area}.</source>
      <translation>{arg.per_patch} encuentra más de {limit:,} manchas. Elimine antes las pequeñas con «Filtrado» (gdal:sieve), o reduzca {arg.study_area}.</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>Areas were estimated from the reference values of a probability sample ({fields}).</source>
      <translation>Las áreas se estimaron a partir de los valores de referencia de una muestra probabilística ({fields}).</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>These counts are those of “{field}”; each field used its own labelled rows.</source>
      <translation>Estos recuentos son los de «{field}»; cada campo usó sus propias filas etiquetadas.</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>Each area was estimated by regression on an auxiliary variable of known mean, within each stratum ({cite}), so the areas need not add up.</source>
      <translation>Cada área se estimó por regresión sobre una variable auxiliar de media conocida, dentro de cada estrato ({cite}), así que las áreas pueden no sumar el total.</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>Each area was the design-weighted total of the units' values ({cite}).</source>
      <translation>Cada área fue el total de los valores de las unidades, ponderado según el diseño ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>The conventional margin is z × SE divided by the estimate.</source>
      <translation>El margen convencional es z × EE dividido entre la estimación.</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>Change was estimated from paired differences on the same units.</source>
      <translation>El cambio se estimó a partir de diferencias pareadas en las mismas unidades.</translation>
    </message>
    <message>
      <location filename="../core/report/area_methods.py" />
      <source>The variance of a total includes the covariance between the areas of classes, and treats the errors of the values per hectare as independent.</source>
      <translation>La varianza de un total incluye la covarianza entre las áreas de las clases, y trata como independientes los errores de los valores por hectárea.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The conventional margin is z × SE as a per cent of the estimate, as reporting standards ask. The interval is safer: it also allows for what the sample may have missed, so it is wider and asymmetric for a rare class.</source>
      <translation>El margen convencional es z × EE en porcentaje de la estimación, como piden las normas de reporte. El intervalo es más seguro: también tiene en cuenta lo que la muestra pudo pasar por alto, así que es más amplio y asimétrico para una clase rara.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Change</source>
      <translation>Cambio</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Per year</source>
      <translation>Por año</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Transitions</source>
      <translation>Transiciones</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Totals</source>
      <translation>Totales</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Area by class</source>
      <translation>Área por clase</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Regions</source>
      <translation>Regiones</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Sample and strata</source>
      <translation>Muestra y estratos</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Confidence level</source>
      <translation>Nivel de confianza</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Area estimates</source>
      <translation>Estimaciones de área</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Period</source>
      <translation>Periodo</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Field</source>
      <translation>Campo</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Estimated areas.</source>
      <translation>Áreas estimadas.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Whole area</source>
      <translation>Toda el área</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>These estimates cover {area}, and come from {count} sample units.</source>
      <translation>Estas estimaciones cubren {area}, y proceden de {count} unidades de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>These shares come from {count} sample units. The total area is not known.</source>
      <translation>Estas proporciones proceden de {count} unidades de muestreo. El área total no se conoce.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The estimates cover {share} of the whole area.</source>
      <translation>Las estimaciones cubren el {share} del área total.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Each change is the later area minus the earlier, on the units that have both labels. A small P (two-sided, for that row alone) says that it is more than sampling error. P comes from the SE, or from the interval where the two would disagree.</source>
      <translation>Cada cambio es el área posterior menos la anterior, en las unidades que tienen ambas etiquetas. Un valor P pequeño (bilateral, solo para esa fila) indica que supera el error de muestreo. P se obtiene del EE, o del intervalo cuando ambos discreparían.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Change in area.</source>
      <translation>Cambio de área.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Change in each region.</source>
      <translation>Cambio en cada región.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Change in the area per year.</source>
      <translation>Cambio del área anual.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Mean change per year.</source>
      <translation>Cambio medio por año.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Area per year.</source>
      <translation>Área por año.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Rows are the earlier class and columns are the later one. Blue cells kept their class, and orange cells changed it.</source>
      <translation>Las filas son la clase anterior, y las columnas, la posterior. Las celdas azules mantuvieron su clase, y las naranjas la cambiaron.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>From</source>
      <translation>De</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>To</source>
      <translation>A</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The largest transitions: {period}.</source>
      <translation>Las mayores transiciones: {period}.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>A total is the sum over classes of area times a value per hectare, in the unit of that value. Its SE has two sources, whose squares add up: the sampling error of the areas, with the covariance between classes, and the error of the values.</source>
      <translation>Un total es la suma, sobre las clases, del área por un valor por hectárea, en la unidad de ese valor. Su EE tiene dos fuentes, cuyos cuadrados se suman: el error de muestreo de las áreas, con la covarianza entre clases, y el error de los valores.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Totals.</source>
      <translation>Totales.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>SE from areas</source>
      <translation>EE debido a las áreas</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>SE from values</source>
      <translation>EE debido a los valores</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Value per hectare</source>
      <translation>Valor por hectárea</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>SE</source>
      <translation>EE</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The values per hectare, as supplied.</source>
      <translation>Los valores por hectárea, tal como se proporcionaron.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Area of each class by period, with {level} confidence intervals.</source>
      <translation>Área de cada clase por periodo, con intervalos de confianza del {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Each panel has its own scale.</source>
      <translation>Cada panel tiene su propia escala.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Estimated area of each class, with {level} confidence intervals.</source>
      <translation>Área estimada de cada clase, con intervalos de confianza del {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The scale is logarithmic, so that rare classes can be read.</source>
      <translation>La escala es logarítmica, para que se puedan leer las clases raras.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Region</source>
      <translation>Región</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>The regions and their sizes.</source>
      <translation>Las regiones y sus tamaños.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Each class in each region, with its conventional margin.</source>
      <translation>Cada clase en cada región, con su margen convencional.</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Used</source>
      <translation>En uso</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Left out: {reason}</source>
      <translation>Se excluye: {reason}</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>All</source>
      <translation>Total</translation>
    </message>
    <message>
      <location filename="../core/report/areas.py" />
      <source>Rows of the sample, used and left out.</source>
      <translation>Filas de la muestra, usadas y excluidas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Assumptions</source>
      <translation>Supuestos</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>The reference is independent of the map</source>
      <translation>La referencia es independiente del mapa</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Accuracy and kappa are too high if the interpreters saw the map's class, or if the map was trained on these sample units.</source>
      <translation>La exactitud y kappa son demasiado altos si los intérpretes vieron la clase del mapa, o si el mapa se entrenó con estas unidades de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>The sample units are independent of each other</source>
      <translation>Las unidades de muestreo son independientes entre sí</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Intervals are too narrow and P values too small if neighbouring cells, picked together, count as separate units.</source>
      <translation>Los intervalos son demasiado estrechos y los valores P demasiado pequeños si celdas vecinas, elegidas juntas, cuentan como unidades distintas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Each plot counts as one unit.</source>
      <translation>Cada parcela cuenta como una unidad.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Each polygon counts as one unit.</source>
      <translation>Cada polígono cuenta como una unidad.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Each row counts as one unit. Selection at random ensures independence.</source>
      <translation>Cada fila cuenta como una unidad. La selección al azar garantiza la independencia.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Each location belongs to exactly one class</source>
      <translation>Cada lugar pertenece a una sola clase</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Accuracy and kappa are too low if mixed cells or vague class definitions allow two correct answers.</source>
      <translation>La exactitud y kappa son demasiado bajos si las celdas mixtas o unas definiciones de clase imprecisas admiten dos respuestas correctas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>The data cannot show this. Compare several interpreters to measure it.</source>
      <translation>Los datos no permiten saberlo. Compare varios intérpretes para medirlo.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Assumption</source>
      <translation>Supuesto</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>If it fails</source>
      <translation>Si no se cumple</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>In this assessment</source>
      <translation>En esta evaluación</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>The three independence assumptions.</source>
      <translation>Los tres supuestos de independencia.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Not checked. Give the training data to find any overlap with the sample.</source>
      <translation>No se comprobó. Indique los datos de entrenamiento para detectar si se superponen a la muestra.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/assessment/assumptions.py" />
      <source>{count} rows overlap the training data, and were left out.</source>
      <translation>
        <numerusform>{count} fila se superpone a los datos de entrenamiento, y se excluyó.</numerusform>
        <numerusform>{count} filas se superponen a los datos de entrenamiento, y se excluyeron.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>No sample unit overlaps the training data.</source>
      <translation>Ninguna unidad de muestreo se superpone a los datos de entrenamiento.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>The rule of thumb is 50 sample units for each map class, or 75 to 100 with over 12 classes (Congalton and Green 1999).</source>
      <translation>La regla práctica es de 50 unidades de muestreo por clase del mapa, o de 75 a 100 con más de 12 clases (Congalton and Green 1999).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>Every map class has at least {minimum}.</source>
      <translation>Todas las clases del mapa tienen al menos {minimum}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/assumptions.py" />
      <source>These have fewer than {minimum}: {classes}. Their intervals show whether that is enough.</source>
      <translation>Estas tienen menos de {minimum}: {classes}. Sus intervalos indican si es suficiente.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>What to improve</source>
      <translation>Qué mejorar</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The map and the reference agree wherever they were compared.</source>
      <translation>El mapa y la referencia coinciden en todo lo comparado.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The map is wrong on {total} of the area: {quantity} is quantity disagreement (class totals), and {allocation} is allocation disagreement (class locations).</source>
      <translation>El mapa se equivoca en el {total} del área: el {quantity} es desacuerdo de cantidad (totales de las clases), y el {allocation}, desacuerdo de asignación (ubicación de las clases).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The map is wrong on {total} of the sampled area: {quantity} is quantity disagreement (class totals), and {allocation} is allocation disagreement (class locations).</source>
      <translation>El mapa se equivoca en el {total} del área muestreada: el {quantity} es desacuerdo de cantidad (totales de las clases), y el {allocation}, desacuerdo de asignación (ubicación de las clases).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The map is wrong at {total} of the sample units: {quantity} is quantity disagreement (class totals), and {allocation} is allocation disagreement (class locations).</source>
      <translation>El mapa se equivoca en el {total} de las unidades de muestreo: el {quantity} es desacuerdo de cantidad (totales de las clases), y el {allocation}, desacuerdo de asignación (ubicación de las clases).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Start with the quantities. The map has too much {over} and too little {under}, which a different threshold or better balanced training data may correct.</source>
      <translation>Empiece por las cantidades. El mapa tiene exceso de {over} y falta de {under}, lo que quizá se corrija con otro umbral o con datos de entrenamiento más equilibrados.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Changing a threshold will do little, as the classes need better separation. Start with {first} and {second}, the pair most often confused: more training data, another predictor or another season may separate them.</source>
      <translation>Cambiar un umbral servirá de poco, porque hace falta distinguir mejor las clases. Empiece por {first} y {second}, el par que más se confunde: más datos de entrenamiento, otro predictor u otra estación del año podrían separarlas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Quantity</source>
      <translation>Cantidad</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Too much of some classes and too little of others.</source>
      <translation>Exceso de unas clases y falta de otras.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Allocation</source>
      <translation>Asignación</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Wrong locations: exchange and shift together.</source>
      <translation>Ubicaciones erróneas: intercambio y desplazamiento juntos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Exchange</source>
      <translation>Intercambio</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Two classes take each other's place.</source>
      <translation>Dos clases ocupan una el lugar de la otra.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Shift</source>
      <translation>Desplazamiento</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Three or more classes displace one another.</source>
      <translation>Tres o más clases se desplazan entre sí.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Disagreement</source>
      <translation>Desacuerdo</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Meaning</source>
      <translation>Significado</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Kinds of disagreement, from the weighted matrix.</source>
      <translation>Tipos de desacuerdo, según la matriz ponderada.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Kinds of disagreement, from the counts.</source>
      <translation>Tipos de desacuerdo, según los recuentos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The disagreement that involves each class.</source>
      <translation>El desacuerdo en el que interviene cada clase.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Every error involves two classes, so the bars add up to twice the total.</source>
      <translation>En cada error intervienen dos clases, así que las barras suman el doble del total.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>McNemar–Bowker χ² = {statistic}, {df} df, {p}</source>
      <translation>χ² de McNemar–Bowker = {statistic}, {df} gl, {p}</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The symmetry test ({figures}) needs an equal-probability sample. This is not one, so use the quantity disagreement instead.</source>
      <translation>La prueba de simetría ({figures}) necesita una muestra equiprobable. Esta no lo es, así que use el desacuerdo de cantidad.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The errors are asymmetric ({figures}). Above all, the map shows {mapped} for {reference} at {often} sample units, and the reverse at {seldom}. Look for a systematic cause.</source>
      <translation>Los errores son asimétricos ({figures}). Sobre todo, el mapa indica {mapped} en lugar de {reference} en {often} unidades de muestreo, y lo contrario en {seldom}. Busque una causa sistemática.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>The sample shows no significant asymmetry in the errors ({figures}). That does not prove that the mapped areas are right.</source>
      <translation>La muestra no revela una asimetría significativa de los errores ({figures}). Eso no demuestra que las áreas del mapa sean correctas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>This test holds only for an equal-probability sample.</source>
      <translation>Esta prueba solo es válida para una muestra equiprobable.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>What next</source>
      <translation>Próximos pasos</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>For its size, the least certain area is that of {name}. Another {labels} labels, allocated for it, should take its margin from ±{now} to about ±{after}. To plan them, give this sample and the class to “Plan the sample size”.</source>
      <translation>En relación con su tamaño, el área más incierta es la de {name}. Otras {labels} etiquetas, asignadas para esa clase, deberían llevar su margen de ±{now} a cerca de ±{after}. Para planificarlas, indique esta muestra y la clase en «Planificar el tamaño de la muestra».</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Margin</source>
      <translation>Margen</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Margin ({unit})</source>
      <translation>Margen ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Now</source>
      <translation>Ahora</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>With {labels} more</source>
      <translation>Con {labels} más</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Narrower by</source>
      <translation>Reducción</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>Mostly in stratum</source>
      <translation>Estrato principal</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>A margin is half the width of the {level} interval. Each row assumes that all the new labels are allocated for that class, and that errors stay about as common as so far.</source>
      <translation>Un margen es la mitad de la amplitud del intervalo del {level}. Cada fila supone que todas las etiquetas nuevas se asignan para esa clase, y que los errores siguen siendo tan frecuentes como hasta ahora.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/diagnosis.py" />
      <source>What another {labels} labels would give</source>
      <translation>Qué aportarían otras {labels} etiquetas</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Rows are the map and columns are the reference. Blue cells agree. Orange cells are errors, darker where they take more of their row.</source>
      <translation>Las filas son el mapa y las columnas, la referencia. Las celdas azules son aciertos. Las naranjas son errores, más oscuras cuanto más pesan en su fila.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Per cent of the area compared.</source>
      <translation>Porcentaje del área comparada.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Estimated per cent of the area assessed: the counts, weighted by the design.</source>
      <translation>Porcentaje estimado del área evaluada: los recuentos, ponderados según el diseño.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Error (confusion) matrix</source>
      <translation>Matriz de error (de confusión)</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Sum of the units' fractions.</source>
      <translation>Suma de las fracciones de las unidades.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Number of points.</source>
      <translation>Número de puntos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Number of sample units.</source>
      <translation>Número de unidades de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Number of cells.</source>
      <translation>Número de celdas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Area, in the square units of the coordinates.</source>
      <translation>Área, en las unidades de las coordenadas al cuadrado.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Area ({unit}).</source>
      <translation>Área ({unit}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>A low user's accuracy means that the map assigns a class to area of other classes (commission error). A low producer's accuracy means that it misses the class (omission error).</source>
      <translation>Una exactitud del usuario baja significa que el mapa asigna una clase a áreas de otras clases (error de comisión). Una exactitud del productor baja significa que pasa por alto la clase (error de omisión).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Accuracy of each class, with {level} confidence intervals.</source>
      <translation>Exactitud de cada clase, con intervalos de confianza del {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Accuracy of each class.</source>
      <translation>Exactitud de cada clase.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Accuracy by class</source>
      <translation>Exactitud por clase</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Bootstrap intervals</source>
      <translation>Intervalos bootstrap</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Estimate</source>
      <translation>Estimación</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Overall accuracy is {accuracy}, with SE {se} and margin of error {margin}. Standard errors (SE) and margins are in percentage points.</source>
      <translation>La exactitud global es del {accuracy}, con EE {se} y margen de error {margin}. Los errores estándar (EE) y los márgenes están en puntos porcentuales.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Accuracies and their standard errors.</source>
      <translation>Exactitudes y sus errores estándar.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Margin of error</source>
      <translation>Margen de error</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>The margin of error is the conventional {level} margin, z × SE, which journals often ask for. It is too narrow for rare classes, so prefer the interval.</source>
      <translation>El margen de error es el margen convencional del {level}, z × EE, que las revistas suelen pedir. Es demasiado estrecho para las clases raras, así que es preferible el intervalo.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>The area that a map gives a class includes its errors. The estimated area corrects for the errors that the sample found, and is the one to report.</source>
      <translation>El área que un mapa da a una clase incluye sus errores. El área estimada corrige los errores que encontró la muestra, y es la que se debe publicar.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Mapped</source>
      <translation>En el mapa</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Error-adjusted areas and their standard errors.</source>
      <translation>Áreas ajustadas por el error y sus errores estándar.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Area of each class.</source>
      <translation>Área de cada clase.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>{replicates} bootstrap replicates followed the sample's design (seed {seed}). The middle {level} of the results run from {overall} for overall accuracy, and from {kappa} for kappa.</source>
      <translation>Se generaron {replicates} réplicas bootstrap según el diseño de la muestra (semilla {seed}). El {level} central de los resultados va de {overall} para la exactitud global, y de {kappa} para kappa.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>User's accuracy</source>
      <translation>Exactitud del usuario</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Producer's accuracy</source>
      <translation>Exactitud del productor</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>An error that the sample does not contain is in no replicate, so these intervals are too narrow for rare classes.</source>
      <translation>Un error que la muestra no contiene no aparece en ninguna réplica, así que estos intervalos son demasiado estrechos para las clases raras.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Replicates dropped</source>
      <translation>Réplicas descartadas</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>A replicate is dropped from a value that it leaves undefined (from kappa: {count}).</source>
      <translation>Una réplica se descarta para los valores que deja sin definir (para kappa: {count}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/findings.py" />
      <source>Percentile intervals of each class.</source>
      <translation>Intervalos de percentiles de cada clase.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Groups</source>
      <translation>Grupos</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Do the kappas of the groups differ?</source>
      <translation>¿Difieren los kappas de los grupos?</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>These tests assume independent samples. The groups share theirs, so the tests can miss a real difference; “Compare interpreters” and “Compare maps” allow for that.</source>
      <translation>Estas pruebas suponen muestras independientes. Los grupos comparten las suyas, así que las pruebas pueden pasar por alto una diferencia real; «Comparar intérpretes» y «Comparar mapas» lo tienen en cuenta.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Each group</source>
      <translation>Cada grupo</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>The groups repeat the same sample units, so each is assessed on its own.</source>
      <translation>Los grupos repiten las mismas unidades de muestreo, así que cada uno se evalúa por separado.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>The groups are parts of the one sample, so together they make up the whole.</source>
      <translation>Los grupos son partes de una misma muestra, así que juntos forman el total.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Group</source>
      <translation>Grupo</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Sample units</source>
      <translation>Unidades de muestreo</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Overall accuracy</source>
      <translation>Exactitud global</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>The groups side by side.</source>
      <translation>Los grupos, lado a lado.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>The dashed line is the overall accuracy at the top of this report.</source>
      <translation>La línea discontinua es la exactitud global que encabeza este informe.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Overall accuracy of each group.</source>
      <translation>Exactitud global de cada grupo.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Each class in each group.</source>
      <translation>Cada clase en cada grupo.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>There are too many to show. The class table and the results file hold them all.</source>
      <translation>Son demasiados para mostrarlos. La tabla de clases y el archivo de resultados los contienen todos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/groups.py" />
      <source>Summary of each class.</source>
      <translation>Resumen de cada clase.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Outcome</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Pieces</source>
      <translation>Fragmentos</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Pieces that the two layers share, used and left out.</source>
      <translation>Fragmentos comunes a las dos capas, usados y excluidos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Cells</source>
      <translation>Celdas</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Cells used and left out.</source>
      <translation>Celdas usadas y excluidas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Points of the plots, used and left out.</source>
      <translation>Puntos de las parcelas, usados y excluidos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Polygons</source>
      <translation>Polígonos</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Polygons used and left out.</source>
      <translation>Polígonos usados y excluidos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Sample units used and left out.</source>
      <translation>Unidades de muestreo usadas y excluidas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Class values</source>
      <translation>Valores de las clases</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Variance divisor</source>
      <translation>Divisor de la varianza</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>units in the stratum − 1</source>
      <translation>unidades del estrato − 1</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>units in the stratum (Card)</source>
      <translation>unidades del estrato (Card)</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>units expected in the stratum (Card)</source>
      <translation>unidades esperadas en el estrato (Card)</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>on</source>
      <translation>activada</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>off</source>
      <translation>desactivada</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Finite-population correction</source>
      <translation>Corrección por población finita</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Bootstrap</source>
      <translation>Bootstrap</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>{replicates} replicates, seed {seed}</source>
      <translation>{replicates} réplicas, semilla {seed}</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map's polygons were intersected with those of a complete reference, in {classes} classes, so the values have no sampling error.</source>
      <translation>Los polígonos del mapa se intersecaron con los de una referencia completa, en {classes} clases, así que los valores no tienen error de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map was compared with a complete reference, in {classes} classes over {used} cells, so the values have no sampling error.</source>
      <translation>El mapa se comparó con una referencia completa, en {classes} clases y {used} celdas, así que los valores no tienen error de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map's fraction of class 1 was compared with {used} reference fractions. The two agree on the smaller fraction of each class.</source>
      <translation>La fracción de la clase 1 en el mapa se comparó con {used} fracciones de referencia. Ambas concuerdan en la menor de las dos fracciones de cada clase.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map was compared with {used} reference points in {classes} classes.</source>
      <translation>El mapa se comparó con {used} puntos de referencia en {classes} clases.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map was compared with {used} reference polygons in {classes} classes.</source>
      <translation>El mapa se comparó con {used} polígonos de referencia en {classes} clases.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The map was compared with {used} sample units in {classes} classes.</source>
      <translation>El mapa se comparó con {used} unidades de muestreo en {classes} clases.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Cells were counted in the polygon that holds their centre.</source>
      <translation>Cada celda se contó en el polígono que contiene su centro.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/assessment/methods.py" />
      <source>Another {count} were left out ({reasons}).</source>
      <translation>
        <numerusform>Se excluyó {count} más ({reasons}).</numerusform>
        <numerusform>Se excluyeron {count} más ({reasons}).</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Overall, user's and producer's accuracy were read from the error matrix ({cite}).</source>
      <translation>Las exactitudes global, del usuario y del productor se obtuvieron de la matriz de error ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The units were not weighted, so the estimates describe the sample.</source>
      <translation>Las unidades no se ponderaron, así que las estimaciones describen la muestra.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Class areas were estimated as weighted totals and accuracies as their ratios, with linearised variances between sample units ({cite}).</source>
      <translation>Las áreas de las clases se estimaron como totales ponderados, y las exactitudes como sus razones, con varianzas linealizadas entre unidades de muestreo ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Accuracies and class areas were estimated as ratios, with linearised variances between sample units ({cite}).</source>
      <translation>Las exactitudes y las áreas de las clases se estimaron como razones, con varianzas linealizadas entre unidades de muestreo ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The sample was weighted to the known sizes of the strata.</source>
      <translation>La muestra se ponderó según los tamaños conocidos de los estratos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Accuracies and error-adjusted areas were estimated with the stratified estimator, the map's classes being the strata ({cite}).</source>
      <translation>Las exactitudes y las áreas ajustadas por el error se estimaron con el estimador estratificado, con las clases del mapa como estratos ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The sample was treated as simple random, and accuracies and error-adjusted areas were estimated after post-stratification into {strata} strata of known size ({cite}).</source>
      <translation>La muestra se trató como aleatoria simple, y las exactitudes y las áreas ajustadas por el error se estimaron tras una posestratificación en {strata} estratos de tamaño conocido ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Accuracies and error-adjusted areas were estimated over {strata} strata, with the estimator for strata that may differ from the map's classes ({cite}).</source>
      <translation>Las exactitudes y las áreas ajustadas por el error se estimaron en {strata} estratos, con el estimador para estratos que pueden diferir de las clases del mapa ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Accuracies and class areas were estimated as for a simple random sample ({cite}).</source>
      <translation>Las exactitudes y las áreas de las clases se estimaron como en una muestra aleatoria simple ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Accuracies have exact binomial {level} confidence intervals ({cite}).</source>
      <translation>Las exactitudes tienen intervalos de confianza binomiales exactos del {level} ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Percentile intervals came from {replicates} bootstrap replicates that followed the sampling design ({cite}).</source>
      <translation>Los intervalos de percentiles proceden de {replicates} réplicas bootstrap que respetaron el diseño de muestreo ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Disagreement was split into quantity, exchange and shift ({cite}).</source>
      <translation>El desacuerdo se descompuso en cantidad, intercambio y desplazamiento ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Kappa ({cite}) was computed from the same matrix.</source>
      <translation>Kappa ({cite}) se calculó a partir de la misma matriz.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Kappa was computed with its large-sample variance ({cite}).</source>
      <translation>Kappa se calculó con su varianza para muestras grandes ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>Weighted kappa ({cite}) had linear weights, in the class order given.</source>
      <translation>El kappa ponderado ({cite}) usó pesos lineales, en el orden de clases indicado.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/methods.py" />
      <source>The errors were tested for symmetry ({cite}).</source>
      <translation>Se aplicó a los errores una prueba de simetría ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/page.py" />
      <source>Accuracy assessment</source>
      <translation>Evaluación de la exactitud</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Agreement, weighted by area.</source>
      <translation>Concordancia, ponderada por área.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Each class against the rest, weighted by area.</source>
      <translation>Cada clase frente al resto, con ponderación por área.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Other statistics</source>
      <translation>Otros estadísticos</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Unweighted estimates</source>
      <translation>Estimaciones sin ponderar</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Here every cell counts equally, whatever its area on the ground, so overall accuracy is {unweighted} and not {weighted}.</source>
      <translation>Aquí todas las celdas cuentan por igual, sea cual sea su área sobre el terreno, así que la exactitud global es del {unweighted} y no del {weighted}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Here all the area in the polygons has the same weight, as in other software. Overall accuracy is then {unweighted}, against {weighted} when weighted.</source>
      <translation>Aquí toda el área de los polígonos tiene el mismo peso, como en otros programas. La exactitud global es entonces del {unweighted}, frente al {weighted} con ponderación.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Here every unit has the same weight, although some represent more area than others. Overall accuracy is then {unweighted}, against {weighted} when weighted. These values serve to compare with other software; report the weighted ones.</source>
      <translation>Aquí todas las unidades tienen el mismo peso, aunque unas representan más área que otras. La exactitud global es entonces del {unweighted}, frente al {weighted} con ponderación. Estos valores sirven para comparar con otros programas; publique los ponderados.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The counts here are sums of fractions, so they have no intervals or tests.</source>
      <translation>Aquí los recuentos son sumas de fracciones, así que no tienen intervalos ni pruebas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The points of one plot are not independent, so values from the point counts have no intervals or tests.</source>
      <translation>Los puntos de una parcela no son independientes, así que los valores basados en recuentos de puntos no tienen intervalos ni pruebas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The cells of one polygon are not independent units, so values from the cell counts have no intervals or tests.</source>
      <translation>Las celdas de un polígono no son unidades independientes, así que los valores basados en recuentos de celdas no tienen intervalos ni pruebas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The values in this section need an equal-probability sample. This is not one, so they describe the sample and not the map.</source>
      <translation>Los valores de esta sección necesitan una muestra equiprobable. Esta no lo es, así que describen la muestra y no el mapa.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The whole matrix, from the counts.</source>
      <translation>La matriz completa, según los recuentos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Each class against the rest, from the counts.</source>
      <translation>Cada clase frente al resto, según los recuentos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Agreement beyond chance: 0 is none and 1 is perfect. It depends on how common the classes are, so read it beside their accuracies.</source>
      <translation>Concordancia más allá del azar: 0 es nula y 1 es perfecta. Depende de lo comunes que sean las clases, así que léala junto con sus exactitudes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Needed to compare this kappa with one from another sample.</source>
      <translation>Necesaria para comparar este kappa con el de otra muestra.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Variance of kappa</source>
      <translation>Varianza de kappa</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The share of the matrix on which map and reference agree.</source>
      <translation>La proporción de la matriz en la que coinciden el mapa y la referencia.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The interval is exact; Wilson's is {interval}.</source>
      <translation>El intervalo es exacto; el de Wilson va de {interval}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The accuracy of predicting the most frequent class everywhere.</source>
      <translation>La exactitud de predecir en todas partes la clase más frecuente.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>A small P (one-sided) says that the map exceeds it.</source>
      <translation>Un valor P pequeño (unilateral) indica que el mapa la supera.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>No-information rate</source>
      <translation>Tasa de no información</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The mean F1 of the classes, in which a rare one counts as much as a common one.</source>
      <translation>La media del F1 de las clases, en la que una clase rara cuenta tanto como una común.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Macro-F1</source>
      <translation>Macro-F1</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>It follows the class order given.</source>
      <translation>Sigue el orden de clases indicado.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Ignore it unless the classes have a natural order, as listed.</source>
      <translation>Ignórelo salvo que las clases tengan un orden natural, el de la lista.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Kappa with partial credit for confusing adjacent classes.</source>
      <translation>Kappa con crédito parcial por confundir clases adyacentes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The same, with more credit for adjacent classes.</source>
      <translation>Lo mismo, con más crédito para las clases adyacentes.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Weighted kappa, linear</source>
      <translation>Kappa ponderado, lineal</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Weighted kappa, quadratic</source>
      <translation>Kappa ponderado, cuadrático</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Z of kappa</source>
      <translation>Z de kappa</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>A small P (one-sided) says that agreement exceeds chance. Programs that test with the variance under chance give Z = {z}.</source>
      <translation>Un valor P pequeño (unilateral) indica que la concordancia supera al azar. Los programas que usan la varianza bajo azar dan Z = {z}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Symmetry (χ², {df} df)</source>
      <translation>Simetría (χ², {df} gl)</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>McNemar–Bowker: a small P says that errors are asymmetric. Counting the pairs of classes never confused too gives {df} df and {p}.</source>
      <translation>McNemar–Bowker: un valor P pequeño indica que los errores son asimétricos. Contando también los pares de clases nunca confundidos se obtienen {df} gl y {p}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>McNemar–Bowker: a small P says that errors are asymmetric.</source>
      <translation>McNemar–Bowker: un valor P pequeño indica que los errores son asimétricos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Like kappa, but more stable when one class dominates.</source>
      <translation>Como kappa, pero más estable cuando domina una clase.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Gwet's AC1</source>
      <translation>AC1 de Gwet</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>The correlation between map and reference, from −1 to 1.</source>
      <translation>La correlación entre el mapa y la referencia, de −1 a 1.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Matthews correlation</source>
      <translation>Correlación de Matthews</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Statistic</source>
      <translation>Estadístico</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>User's</source>
      <translation>Usuario</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Producer's</source>
      <translation>Productor</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Accuracy</source>
      <translation>Exactitud</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Accuracy and conditional kappa of each class, from the counts.</source>
      <translation>Exactitud y kappa condicional de cada clase, según los recuentos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Conditional kappa is the class's accuracy, corrected for chance as kappa is.</source>
      <translation>El kappa condicional es la exactitud de la clase, corregida por el azar igual que kappa.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Sensitivity</source>
      <translation>Sensibilidad</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>producer's accuracy, or recall</source>
      <translation>exactitud del productor, o exhaustividad</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Specificity</source>
      <translation>Especificidad</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>how much of the rest is mapped as the rest</source>
      <translation>qué parte del resto figura en el mapa como resto</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>PPV</source>
      <translation>VPP</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>positive predictive value: user's accuracy, or precision</source>
      <translation>valor predictivo positivo: exactitud del usuario, o precisión</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>NPV</source>
      <translation>VPN</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>how often the map is right that the class is absent</source>
      <translation>con qué frecuencia acierta el mapa cuando da la clase por ausente</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Balanced</source>
      <translation>Equilibrada</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>the mean of sensitivity and specificity</source>
      <translation>la media de la sensibilidad y la especificidad</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>the harmonic mean of user's and producer's accuracy</source>
      <translation>la media armónica de las exactitudes del usuario y del productor</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>where both show the class, over where either does</source>
      <translation>donde ambos indican la clase, dividido por donde la indica alguno</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>TSS</source>
      <translation>TSS</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>true skill statistic, sensitivity + specificity − 1</source>
      <translation>estadístico de habilidad verdadera, sensibilidad + especificidad − 1</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>MCC</source>
      <translation>MCC</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Matthews correlation, from −1 to 1</source>
      <translation>correlación de Matthews, de −1 a 1</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>TP</source>
      <translation>VP</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>mapped and there</source>
      <translation>en el mapa y en el terreno</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>FP</source>
      <translation>FP</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>mapped but not there</source>
      <translation>en el mapa, pero no en el terreno</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>FN</source>
      <translation>FN</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>there but not mapped</source>
      <translation>en el terreno, pero no en el mapa</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>TN</source>
      <translation>VN</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>neither</source>
      <translation>en ninguno de los dos</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Omission</source>
      <translation>Omisión</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>the share of the class that is missed</source>
      <translation>la proporción de la clase que se pasa por alto</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Commission</source>
      <translation>Comisión</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>the share of the mapped class that is wrong</source>
      <translation>la proporción de la clase del mapa que es errónea</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>FPR</source>
      <translation>TFP</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>false positive rate, 1 − specificity</source>
      <translation>tasa de falsos positivos, 1 − especificidad</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Prevalence</source>
      <translation>Prevalencia</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>the class's share of the reference</source>
      <translation>la proporción de la clase en la referencia</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>DR</source>
      <translation>TD</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>detection rate, TP as a share of all</source>
      <translation>tasa de detección, VP como proporción del total</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>DP</source>
      <translation>PD</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>detection prevalence, the mapped share</source>
      <translation>prevalencia de detección, la proporción en el mapa</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>True and false positives and negatives of each class, from the counts.</source>
      <translation>Verdaderos y falsos positivos y negativos de cada clase, según los recuentos.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>Summed</source>
      <translation>Suma</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/statistics.py" />
      <source>from the classes' counts added up.</source>
      <translation>a partir de la suma de los recuentos de las clases.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map agrees with the reference on {accuracy} of the area compared.</source>
      <translation>El mapa coincide con la referencia en el {accuracy} del área comparada.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map agrees with the reference at {accuracy} of the plots' points.</source>
      <translation>El mapa concuerda con la referencia en el {accuracy} de los puntos de las parcelas.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map agrees with the reference on {accuracy} of the sampled area.</source>
      <translation>El mapa coincide con la referencia en el {accuracy} del área muestreada.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map agrees with the reference at {accuracy} of the sample units ({level} confidence interval {interval}).</source>
      <translation>El mapa coincide con la referencia en el {accuracy} de las unidades de muestreo (intervalo de confianza del {level}: {interval}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Overall accuracy is an estimated {accuracy} ({level} confidence interval {interval}).</source>
      <translation>La exactitud global se estima en el {accuracy} (intervalo de confianza del {level}: {interval}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Overall accuracy is an estimated {accuracy} of the area assessed ({level} confidence interval {interval}).</source>
      <translation>La exactitud global se estima en el {accuracy} del área evaluada (intervalo de confianza del {level}: {interval}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Class 1 is the fraction recorded for each unit, and class 0 is the rest.</source>
      <translation>La clase 1 es la fracción registrada en cada unidad, y la clase 0 es el resto.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/assessment/summary.py" />
      <source>{count} more strata</source>
      <translation>
        <numerusform>{count} estrato más</numerusform>
        <numerusform>{count} estratos más</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>of all; not assessed</source>
      <translation>del total; sin evaluar</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>not assessed</source>
      <translation>sin evaluar</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>{stratum} (unsampled)</source>
      <translation>{stratum} (sin muestrear)</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>User's accuracy: where the map shows a class, how often it is right; the rest is commission error. Producer's accuracy: how much of a class on the ground the map finds; the rest is omission error.</source>
      <translation>Exactitud del usuario: donde el mapa indica una clase, con qué frecuencia acierta; el resto es error de comisión. Exactitud del productor: qué parte de una clase del terreno detecta el mapa; el resto es error de omisión.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>IoU: where both show a class, as a share of where either does.</source>
      <translation>IoU: donde ambos indican una clase, como proporción de donde la indica alguno.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/assessment/summary.py" />
      <source>in {count} classes</source>
      <translation>
        <numerusform>en {count} clase</numerusform>
        <numerusform>en {count} clases</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Area assessed ({unit})</source>
      <translation>Área evaluada ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Area, estimated ({unit})</source>
      <translation>Área estimada ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>left out: {count}</source>
      <translation>exclusiones: {count}</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>none left out</source>
      <translation>sin exclusiones</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Pieces compared</source>
      <translation>Fragmentos comparados</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Cells compared</source>
      <translation>Celdas comparadas</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Points used</source>
      <translation>Puntos usados</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Polygons used</source>
      <translation>Polígonos usados</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>Sample units used</source>
      <translation>Unidades de muestreo usadas</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map shows {mapped} of {name}, and the reference shows {estimate}.</source>
      <translation>El mapa indica {mapped} de {name}, y la referencia indica {estimate}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>The map shows {mapped} of {name}; the estimated area is {estimate} ({interval}).</source>
      <translation>El mapa indica {mapped} de {name}; el área estimada es de {estimate} ({interval}).</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>{name} has the lowest user's accuracy, {share}.</source>
      <translation>{name} tiene la menor exactitud del usuario, {share}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/summary.py" />
      <source>{name} has the lowest producer's accuracy, {share}.</source>
      <translation>{name} tiene la menor exactitud del productor, {share}.</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/view.py" />
      <source>class {code}</source>
      <translation>clase {code}</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/view.py" />
      <source>Share of the area assessed</source>
      <translation>Proporción del área evaluada</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/view.py" />
      <source>Reference</source>
      <translation>Referencia</translation>
    </message>
    <message>
      <location filename="../core/report/assessment/view.py" />
      <source>Estimated</source>
      <translation>Estimada</translation>
    </message>
    <message>
      <location filename="../core/report/canvas.py" />
      <source>A figure of {width:,} × {height:,} pixels is too large. Reduce its size or its resolution ({dpi} dpi), or save it as SVG or PDF.</source>
      <translation>Una figura de {width:,} × {height:,} píxeles es demasiado grande. Reduzca su tamaño o su resolución ({dpi} ppp), o guárdela como SVG o PDF.</translation>
    </message>
    <message>
      <location filename="../core/report/citations.py" />
      <source>The analysis was made on {date} with {product} {version}.</source>
      <translation>El análisis se hizo el {date} con {product} {version}.</translation>
    </message>
    <message>
      <location filename="../core/report/citations.py" />
      <source>References</source>
      <translation>Bibliografía</translation>
    </message>
    <message>
      <location filename="../core/report/citations.py" />
      <source>Methods</source>
      <translation>Métodos</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Areas are measured in the map's own projection, which is within 0.5% of ground area all over the map.</source>
      <translation>Las áreas se miden en la proyección del propio mapa, que no difiere más de un 0.5% del terreno en ninguna parte del mapa.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Areas are measured on the ellipsoid, since the map's own units do not give true areas.</source>
      <translation>Las áreas se miden sobre el elipsoide, porque las unidades del mapa no dan áreas reales.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Areas are taken from a table.</source>
      <translation>Las áreas se toman de una tabla.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Areas are not known, only shares.</source>
      <translation>No se conocen las áreas, solo las proporciones.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Shares</source>
      <translation>Proporciones</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Class areas</source>
      <translation>Áreas de las clases</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>The largest class is {name}, with {share} of the map.</source>
      <translation>La clase más extensa es {name}, con el {share} del mapa.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>The classes cover {total}. The largest is {name}, with {share} of that.</source>
      <translation>Las clases cubren {total}. La más extensa es {name}, con el {share} de ese total.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>These are the areas as mapped, errors included. To estimate the true areas, label a sample and assess the map.</source>
      <translation>Estas son las áreas según el mapa, errores incluidos. Para estimar las áreas reales, etiquete una muestra y evalúe el mapa.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Mapped area of each class</source>
      <translation>Área de cada clase según el mapa</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Share of the mapped area</source>
      <translation>Proporción del área del mapa</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Only the {count} largest classes are shown.</source>
      <translation>Solo se muestran las {count} clases más extensas.</translation>
    </message>
    <message>
      <location filename="../core/report/class_areas.py" />
      <source>Classes from largest to smallest</source>
      <translation>Clases de mayor a menor</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>Differences in area were tested with two-sided Z tests for independent samples, whose variances add ({cite}).</source>
      <translation>Las diferencias de área se contrastaron con pruebas Z bilaterales para muestras independientes, cuyas varianzas se suman ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>The kappas of {count} analyses were compared in pairs with two-sided Z tests for independent samples, adjusted for multiple testing, and pooled by inverse variance ({cite}).</source>
      <translation>Los kappas de {count} análisis se compararon por pares con pruebas Z bilaterales para muestras independientes, ajustadas por comparaciones múltiples, y se combinaron por el inverso de la varianza ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>Comparison of analyses</source>
      <translation>Comparación de análisis</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>Side by side</source>
      <translation>Lado a lado</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>The differences in area cannot be tested.</source>
      <translation>Las diferencias de área no se pueden contrastar.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>{count} of {total} areas differ at {level} confidence.</source>
      <translation>Áreas que difieren al {level} de confianza: {count} de {total}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>The other pairs are in the output table of differences in area.</source>
      <translation>Los demás pares están en la tabla de salida de diferencias de área.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>Difference (ha)</source>
      <translation>Diferencia (ha)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>P</source>
      <translation>P</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>All regions</source>
      <translation>Todas las regiones</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>Areas: “{second}” minus “{first}”</source>
      <translation>Áreas: «{second}» menos «{first}»</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/analyses.py" />
      <source>P is two-sided, and is not adjusted for the number of tests.</source>
      <translation>El valor P es bilateral, y no está ajustado por el número de pruebas.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement among {interpreters} interpreters on {samples} sample units was measured with Fleiss' kappa, and between pairs with Cohen's kappa and AC1 ({cite}). Every unit had the same weight.</source>
      <translation>La concordancia entre {interpreters} intérpretes en {samples} unidades de muestreo se midió con el kappa de Fleiss, y por pares con el kappa de Cohen y AC1 ({cite}). Todas las unidades tuvieron el mismo peso.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement among interpreters</source>
      <translation>Concordancia entre intérpretes</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Interpreters</source>
      <translation>Intérpretes</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Pairs of interpreters</source>
      <translation>Pares de intérpretes</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Confused classes</source>
      <translation>Clases confundidas</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Two interpreters of the same sample unit agree {share} of the time.</source>
      <translation>Dos intérpretes de la misma unidad de muestreo coinciden el {share} de las veces.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>All labels are of one class, so we cannot tell that from chance.</source>
      <translation>Todas las etiquetas son de una sola clase, así que eso no se puede distinguir del azar.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>With no disagreement, kappa is 1 and has no interval to show its precision.</source>
      <translation>Sin desacuerdos, kappa vale 1 y no tiene un intervalo que indique su precisión.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>That is better than chance: Fleiss' kappa is {kappa}.</source>
      <translation>Eso es mejor que el azar: el kappa de Fleiss es {kappa}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>That is worse than chance: Fleiss' kappa is {kappa}.</source>
      <translation>Eso es peor que el azar: el kappa de Fleiss es {kappa}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>We cannot tell whether that is better than chance: Fleiss' kappa is {kappa}.</source>
      <translation>No se puede saber si eso es mejor que el azar: el kappa de Fleiss es {kappa}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>standard error {se}</source>
      <translation>error estándar {se}</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Fleiss' kappa</source>
      <translation>Kappa de Fleiss</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Sample units compared</source>
      <translation>Unidades de muestreo comparadas</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>with under two labels: {count}</source>
      <translation>con menos de dos etiquetas: {count}</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>with no majority: {count}</source>
      <translation>sin mayoría: {count}</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Disputed</source>
      <translation>Con desacuerdo</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Share of labels</source>
      <translation>Proporción de etiquetas</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement</source>
      <translation>Concordancia</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement on each class.</source>
      <translation>Concordancia en cada clase.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement: when one interpreter gives this class, how often another does too. A class with low agreement needs a clearer definition.</source>
      <translation>Concordancia: cuando un intérprete asigna esta clase, con qué frecuencia lo hace también otro. Una clase con baja concordancia necesita una definición más clara.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Interpreter</source>
      <translation>Intérprete</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Units labelled</source>
      <translation>Unidades etiquetadas</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Labels compared</source>
      <translation>Etiquetas comparadas</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Median seconds per unit</source>
      <translation>Mediana de segundos por unidad</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>The work of each interpreter.</source>
      <translation>El trabajo de cada intérprete.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Agreement: how often another interpreter gave the same label to the same point.</source>
      <translation>Concordancia: con qué frecuencia otro intérprete dio la misma etiqueta al mismo punto.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Lowest (ha)</source>
      <translation>Mínimo (ha)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Highest (ha)</source>
      <translation>Máximo (ha)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>The estimated area of each class, if every dispute were settled against it or for it.</source>
      <translation>El área estimada de cada clase, si todos los desacuerdos se resolvieran en su contra o a su favor.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>These are not confidence intervals: they omit the sampling error. A unit with one label cannot be disputed, so errors in those units are not included.</source>
      <translation>No son intervalos de confianza: no incluyen el error de muestreo. En una unidad con una sola etiqueta no puede haber desacuerdo, así que los errores de esas unidades no se incluyen.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>How far the disputes could move each area</source>
      <translation>Cuánto podrían alterar los desacuerdos cada área</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Pair</source>
      <translation>Par</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Interval</source>
      <translation>Intervalo</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Each pair that shares sample units, the least agreeing first.</source>
      <translation>Cada par que comparte unidades de muestreo, empezando por el que menos concuerda.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>AC1 is like kappa, but does not fall when one class is dominant.</source>
      <translation>AC1 es como kappa, pero no baja cuando domina una clase.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>One interpreter</source>
      <translation>Un intérprete</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Another</source>
      <translation>Otro</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/interpreters.py" />
      <source>Pairs of labels given to the same sample unit.</source>
      <translation>Pares de etiquetas dadas a la misma unidad de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Comparison of maps</source>
      <translation>Comparación de mapas</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Overall accuracy of each map.</source>
      <translation>Exactitud global de cada mapa.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Class by class</source>
      <translation>Clase por clase</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Tests on the counts</source>
      <translation>Pruebas sobre los recuentos</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Error (confusion) matrices</source>
      <translation>Matrices de error (de confusión)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>We {cannot_tell} the maps apart: they are right at exactly the same sample units.</source>
      <translation>Aquí {cannot_tell} qué mapa es mejor: aciertan exactamente en las mismas unidades de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>cannot tell</source>
      <translation>no se puede saber</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>We {cannot_tell} which map is more accurate. {best} is {lead} percentage points ahead of {other} ({level} interval {interval}), and the sample is too small to rule out chance.</source>
      <translation>Aquí {cannot_tell} qué mapa es más exacto. {best} aventaja en {lead} puntos porcentuales a {other} (intervalo del {level}: {interval}), y la muestra es demasiado pequeña para descartar el azar.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>{best} is the most accurate map: {lead} percentage points ahead of {other} ({level} interval {interval}; {p}).</source>
      <translation>{best} es el mapa más exacto: aventaja en {lead} puntos porcentuales a {other} (intervalo del {level}: {interval}; {p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>All maps are assessed on the {count} sample units that each can use, under one design.</source>
      <translation>Todos los mapas se evalúan con las {count} unidades de muestreo que todos pueden usar, bajo un mismo diseño.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>“The map” there is the first one, {name}.</source>
      <translation>«El mapa» se refiere ahí al primero, {name}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P follows from the interval, in which each polygon is one cluster.</source>
      <translation>P se obtiene del intervalo, en el que cada polígono es un conglomerado.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P is that of the design-weighted difference.</source>
      <translation>P es el de la diferencia ponderada según el diseño.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P is that of McNemar's exact test.</source>
      <translation>P es el de la prueba exacta de McNemar.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Difference</source>
      <translation>Diferencia</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P, adjusted</source>
      <translation>P ajustado</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>More accurate</source>
      <translation>Más exacto</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Differences in overall accuracy, in percentage points.</source>
      <translation>Diferencias de exactitud global, en puntos porcentuales.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>{first} minus {second}, in percentage points.</source>
      <translation>{first} menos {second}, en puntos porcentuales.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>These intervals are approximate for classes with few sample units, and do not allow for the number of classes compared.</source>
      <translation>Estos intervalos son aproximados en las clases con pocas unidades de muestreo, y no tienen en cuenta el número de clases comparadas.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>These tests give every sample unit the same weight. The sample is stratified, so they describe the sample only, and may even favour the other map.</source>
      <translation>Estas pruebas dan el mismo peso a todas las unidades de muestreo. La muestra es estratificada, así que solo describen la muestra, e incluso pueden favorecer al otro mapa.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Only one is right</source>
      <translation>Solo acierta uno</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>First</source>
      <translation>Primero</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Second</source>
      <translation>Segundo</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P, exact</source>
      <translation>P exacto</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>McNemar's test, which uses the units where just one of two maps is right.</source>
      <translation>Prueba de McNemar, que usa las unidades en las que solo acierta uno de los dos mapas.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Cochran's Q, which tests all maps at once, is {q} ({df} df, {p}).</source>
      <translation>La Q de Cochran, que compara todos los mapas a la vez, es {q} ({df} gl, {p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>{maps} maps were compared on the same {samples} sample units.</source>
      <translation>Se compararon {maps} mapas con las mismas {samples} unidades de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Differences in accuracy were estimated as differences of ratios, with linearised variances between plots or polygons ({cite}).</source>
      <translation>Las diferencias de exactitud se estimaron como diferencias de razones, con varianzas linealizadas entre parcelas o polígonos ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>Differences in accuracy were estimated under the stratified design, with variances that allow for the shared sample ({cite}).</source>
      <translation>Las diferencias de exactitud se estimaron según el diseño estratificado, con varianzas que tienen en cuenta la muestra compartida ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>The interval of each difference combines stratified score intervals by the method of variance estimates recovery ({cite}).</source>
      <translation>El intervalo de cada diferencia combina intervalos score estratificados por el método de recuperación de las estimaciones de varianza ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>The counts were compared with McNemar's exact test and Cochran's Q ({cite}).</source>
      <translation>Los recuentos se compararon con la prueba exacta de McNemar y la Q de Cochran ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/maps.py" />
      <source>P values were adjusted for multiple testing ({cite}).</source>
      <translation>Los valores P se ajustaron por comparaciones múltiples ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Boyce index</source>
      <translation>Índice de Boyce</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Background predicted</source>
      <translation>Fondo predicho como presencia</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The binomial test of omission against random points gives {p}.</source>
      <translation>La prueba binomial de omisión frente a puntos al azar da {p}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Assessment of a presence model</source>
      <translation>Evaluación de un modelo de presencia</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The AUC of each model.</source>
      <translation>El AUC de cada modelo.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The dashed line is chance.</source>
      <translation>La línea discontinua es el azar.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>AUCs were compared in paired tests, with P values adjusted for their number ({cite}).</source>
      <translation>Los AUC se compararon con pruebas pareadas, con valores P ajustados por su número ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Comparison of presence models</source>
      <translation>Comparación de modelos de presencia</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Cross-validation</source>
      <translation>Validación cruzada</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Presences: {presences}. Background points: {absences}.</source>
      <translation>Presencias: {presences}. Puntos de fondo: {absences}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Presences: {presences}. Absences: {absences}.</source>
      <translation>Presencias: {presences}. Ausencias: {absences}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Average precision</source>
      <translation>Precisión media</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Brier score</source>
      <translation>Puntuación de Brier</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Higher is better, except for the Brier score.</source>
      <translation>Un valor más alto es mejor, salvo en la puntuación de Brier.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The models, on the points that all can use.</source>
      <translation>Los modelos, en los puntos que todos pueden usar.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>We {cannot_tell} {best} and {other} apart: they rank the presences among the other points in the same way.</source>
      <translation>Aquí {cannot_tell} si es mejor {best} o {other}: ordenan igual las presencias entre los demás puntos.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>{best} has the highest AUC, {lead} above that of {other}, but these points give the difference no variance to test it with.</source>
      <translation>{best} tiene el mayor AUC, {lead} por encima del de {other}, pero con estos puntos la diferencia no tiene varianza con la que contrastarla.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>We {cannot_tell} which model is best. The AUC of {best} is {lead} above that of {other} ({level} interval {interval}; {p}), which chance could explain.</source>
      <translation>Aquí {cannot_tell} qué modelo es el mejor. El AUC de {best} supera en {lead} al de {other} (intervalo del {level}: {interval}; {p}), lo que podría deberse al azar.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>{best} ranks presences best: its AUC is {lead} above that of {other} ({level} interval {interval}; {p}).</source>
      <translation>{best} es el que mejor ordena las presencias: su AUC supera en {lead} al de {other} (intervalo del {level}: {interval}; {p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Higher AUC</source>
      <translation>Mayor AUC</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Differences in AUC, with DeLong's paired test.</source>
      <translation>Diferencias de AUC, con la prueba pareada de DeLong.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Rule</source>
      <translation>Regla</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Each model at its own threshold, which is on the scale of its scores.</source>
      <translation>Cada modelo en su propio umbral, que está en la escala de sus puntuaciones.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>P is that of the binomial test of omission.</source>
      <translation>P es el de la prueba binomial de omisión.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The mean of each statistic over the folds.</source>
      <translation>La media de cada estadístico en los pliegues.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The background was drawn from the map at random, with replacement and in proportion to ground area (seed {seed}).</source>
      <translation>El fondo se extrajo del mapa al azar, con reemplazo y en proporción al área sobre el terreno (semilla {seed}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>The true skill statistic (TSS) was computed ({cite}).</source>
      <translation>Se calculó el estadístico de habilidad verdadera (TSS) ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Sample</source>
      <translation>Muestra</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Background</source>
      <translation>Fondo</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/models.py" />
      <source>Points used and left out.</source>
      <translation>Puntos usados y excluidos.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>We cannot tell how good the model is: that needs presences and absences.</source>
      <translation>No se puede saber si el modelo es bueno: para eso hacen falta presencias y ausencias.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>TSS is {value} in the sample, with no interval under this design.</source>
      <translation>El TSS es {value} en la muestra, sin intervalo con este diseño.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>The estimated area of presence is {area} ({interval}).</source>
      <translation>El área estimada de presencia es de {area} ({interval}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>The model predicts {area}.</source>
      <translation>El modelo predice {area}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>How much of the presence the model finds.</source>
      <translation>Qué parte de la presencia detecta el modelo.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>How much of the absence it leaves out.</source>
      <translation>Qué parte de la ausencia deja fuera.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Positive predictive power</source>
      <translation>Valor predictivo positivo</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>How often a predicted presence is right.</source>
      <translation>Con qué frecuencia es correcta una presencia predicha.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Negative predictive power</source>
      <translation>Valor predictivo negativo</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>How often a predicted absence is right.</source>
      <translation>Con qué frecuencia es correcta una ausencia predicha.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>How common presence is.</source>
      <translation>Lo común que es la presencia.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Weighted</source>
      <translation>Ponderado</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Sensitivity + specificity − 1; it does not depend on prevalence.</source>
      <translation>Sensibilidad + especificidad − 1; no depende de la prevalencia.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Agreement beyond chance; it falls when presence is rare.</source>
      <translation>Concordancia más allá del azar; baja cuando la presencia es rara.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>In the sample: {tp} true presences (TP), {fp} false presences (FP), {fn} false absences (FN) and {tn} true absences (TN).</source>
      <translation>En la muestra: {tp} presencias verdaderas (VP), {fp} presencias falsas (FP), {fn} ausencias falsas (FN) y {tn} ausencias verdaderas (VN).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/presence.py" />
      <source>Summary of the model.</source>
      <translation>Resumen del modelo.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Share of the background predicted</source>
      <translation>Proporción del fondo predicha como presencia</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>AUC, the area below, is the chance that a presence outscores a background point.</source>
      <translation>El AUC, el área bajo la curva, es la probabilidad de que una presencia puntúe más que un punto de fondo.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>False positive rate (1 − specificity)</source>
      <translation>Tasa de falsos positivos (1 − especificidad)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>AUC, the area below, is the chance that a presence outscores an absence.</source>
      <translation>El AUC, el área bajo la curva, es la probabilidad de que una presencia puntúe más que una ausencia.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The ROC curve of each model.</source>
      <translation>La curva ROC de cada modelo.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The ROC curve, with the threshold marked.</source>
      <translation>La curva ROC, con el umbral marcado.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Precision and recall</source>
      <translation>Precisión y exhaustividad</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Calibration</source>
      <translation>Calibración</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The continuous Boyce index is {value}.</source>
      <translation>El índice de Boyce continuo es {value}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Score</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Score, within its range</source>
      <translation>Puntuación, dentro de su rango</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Presences ÷ expected</source>
      <translation>Presencias ÷ esperadas</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>How many more presences there are at each score than chance would put there.</source>
      <translation>Cuántas veces más presencias hay en cada puntuación de las que habría por azar.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The index is the rank correlation along this curve: 1 if it always rises, and about 0 for a random model.</source>
      <translation>El índice es la correlación de rangos a lo largo de esta curva: 1 si siempre sube, y cerca de 0 para un modelo aleatorio.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The average precision is {value}, where chance gives {chance}.</source>
      <translation>La precisión media es {value}, cuando el azar da {chance}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Recall (sensitivity)</source>
      <translation>Exhaustividad (sensibilidad)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Precision (positive predictive power)</source>
      <translation>Precisión (valor predictivo positivo)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The precision-recall curve.</source>
      <translation>La curva de precisión-exhaustividad.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Average precision is the area below. The dashed line is the sample's prevalence.</source>
      <translation>La precisión media es el área bajo la curva. La línea discontinua es la prevalencia de la muestra.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The Brier score, the mean squared error of the probabilities, is {brier}. Predicting the prevalence everywhere gives {baseline}; lower is better.</source>
      <translation>La puntuación de Brier, el error cuadrático medio de las probabilidades, es {brier}. Predecir la prevalencia en todas partes da {baseline}; un valor más bajo es mejor.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Predicted probability</source>
      <translation>Probabilidad predicha</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>Observed frequency</source>
      <translation>Frecuencia observada</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>A calibrated model follows the diagonal, if the sample has the prevalence of the study area. The score that was read as certainty: {scales}.</source>
      <translation>Un modelo calibrado sigue la diagonal, si la muestra tiene la prevalencia del área de estudio. Puntuación interpretada como certeza: {scales}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The frequency of presence in each tenth of the probability scale.</source>
      <translation>La frecuencia de presencia en cada décima parte de la escala de probabilidad.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/score_curves.py" />
      <source>The points of the calibration plot.</source>
      <translation>Los puntos del gráfico de calibración.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Presence-background AUC</source>
      <translation>AUC de presencia-fondo</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The model identifies presence better than chance: {estimate}.</source>
      <translation>El modelo identifica la presencia mejor que el azar: {estimate}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The model does worse than chance: {estimate}.</source>
      <translation>El modelo es peor que el azar: {estimate}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>We cannot tell whether the model does better than chance: {estimate}.</source>
      <translation>No se puede saber si el modelo es mejor que el azar: {estimate}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>{statistic} is {value} ({level} interval {interval}), where chance gives {chance}</source>
      <translation>{statistic} vale {value} (intervalo del {level}: {interval}), mientras que el azar da {chance}</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>As given</source>
      <translation>Valor indicado</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Maximum TSS</source>
      <translation>TSS máximo</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Equal sensitivity and specificity</source>
      <translation>Sensibilidad y especificidad iguales</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>10th percentile of the presences</source>
      <translation>Percentil 10 de las presencias</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Minimum of the presences</source>
      <translation>Mínimo de las presencias</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>A score of {threshold} or more counts as presence, by the rule “{rule}”.</source>
      <translation>Una puntuación de {threshold} o más cuenta como presencia, según la regla «{rule}».</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>A score of {threshold} or more counts as presence, as given.</source>
      <translation>Una puntuación de {threshold} o más cuenta como presencia, según lo indicado.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Over {count} folds, the mean AUC is {auc} and the mean TSS is {tss}.</source>
      <translation>En {count} pliegues, el AUC medio es {auc} y el TSS medio es {tss}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The area under the ROC curve (AUC) and its variance were unweighted ({cite}).</source>
      <translation>El área bajo la curva ROC (AUC) y su varianza no se ponderaron ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The continuous Boyce index used 100 moving windows, each a tenth of the range of the scores ({cite}).</source>
      <translation>El índice de Boyce continuo usó 100 ventanas móviles, cada una de un décimo del rango de las puntuaciones ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Omission was tested against the share of the background predicted, with a one-sided binomial test ({cite}).</source>
      <translation>La omisión se contrastó con la proporción del fondo predicha como presencia, mediante una prueba binomial unilateral ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The pooled threshold was chosen on the points that test it.</source>
      <translation>El umbral global se eligió con los mismos puntos que lo evalúan.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The threshold of each fold was chosen on the other folds.</source>
      <translation>El umbral de cada pliegue se eligió con los demás pliegues.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Presences</source>
      <translation>Presencias</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Absences</source>
      <translation>Ausencias</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Omission is the share of presences below the threshold. P tests whether random points would be predicted as often; it is optimistic at a threshold chosen from the same presences.</source>
      <translation>La omisión es la proporción de presencias por debajo del umbral. P contrasta si unos puntos al azar se predecirían con la misma frecuencia; es optimista en un umbral elegido con esas presencias.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The sample at the usual thresholds. The one in bold is used.</source>
      <translation>La muestra en los umbrales habituales. Se usa el que está en negrita.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The sample units of each group, unweighted, at the threshold of the whole sample.</source>
      <translation>Las unidades de muestreo de cada grupo, sin ponderar, en el umbral de la muestra completa.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The model in each group</source>
      <translation>El modelo en cada grupo</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Scores and thresholds</source>
      <translation>Puntuaciones y umbrales</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Mean</source>
      <translation>Media</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>SD</source>
      <translation>DE</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Each fold. Unless a threshold is given, the other folds choose it.</source>
      <translation>Cada pliegue. Si no se indica un umbral, se elige con los demás pliegues.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>Fold</source>
      <translation>Pliegue</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The folds test the model itself only if it was fitted without the fold that it scores.</source>
      <translation>Los pliegues evalúan el modelo en sí solo si este se ajustó sin el pliegue que puntúa.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The statistics of the sample against the threshold.</source>
      <translation>Los estadísticos de la muestra según el umbral.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>The sample at a few thresholds.</source>
      <translation>La muestra en algunos umbrales.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison/scores.py" />
      <source>PPV and NPV are the predictive powers.</source>
      <translation>VPP y VPN son los valores predictivos.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Only {shown} of the {count} pairs are shown. The results file has them all.</source>
      <translation>Solo se muestran {shown} de los {count} pares. El archivo de resultados los contiene todos.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>The adjusted P allows for the number of pairs tested, by Holm's method.</source>
      <translation>El valor P ajustado tiene en cuenta el número de pares comparados, por el método de Holm.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>We cannot tell whether the kappas differ: they have no variance to test with.</source>
      <translation>No se puede saber si los kappas difieren: no tienen varianza con la que hacer la prueba.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>We {cannot_tell} which kappa is highest: no two differ by more than chance could explain (smallest adjusted {p}).</source>
      <translation>Aquí {cannot_tell} qué kappa es el mayor: ningún par difiere más de lo que explicaría el azar (menor valor ajustado: {p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>{name} has the highest kappa, {kappa}, by more than chance could explain ({p}).</source>
      <translation>{name} tiene el mayor kappa, {kappa}, por más de lo que explicaría el azar ({p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Some kappas differ ({p}), but we cannot tell which is highest: {name} leads with {kappa}, and is not clearly ahead of all the others.</source>
      <translation>Algunos kappas difieren ({p}), pero no se puede saber cuál es el mayor: {name} va en cabeza con {kappa}, sin superar claramente a todos los demás.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>These kappas have a variance of zero, or none: {labels}. That happens with no errors, one class only, a stratum of one sample unit, or a census, and does not mean certainty. They cannot be tested against chance or pooled, and their pairs look too precise.</source>
      <translation>Estos kappas tienen varianza cero o carecen de ella: {labels}. Ocurre cuando no hay errores, con una sola clase, con un estrato de una sola unidad de muestreo o con un censo, y no significa certeza. No se pueden contrastar con el azar ni combinar, y sus pares parecen más precisos de lo que son.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Each kappa, with its {level} interval.</source>
      <translation>Cada kappa, con su intervalo del {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>The dashed line is the common kappa.</source>
      <translation>La línea discontinua es el kappa común.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Better than chance?</source>
      <translation>¿Mejor que el azar?</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Analysis</source>
      <translation>Análisis</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Variance</source>
      <translation>Varianza</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, one-sided</source>
      <translation>P unilateral</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Each kappa against chance.</source>
      <translation>Cada kappa frente al azar.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, two-sided</source>
      <translation>P bilateral</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Each pair of kappas.</source>
      <translation>Cada par de kappas.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>The common kappa, which weights each by its precision, is {kappa} (standard error {se}). The test that all are equal gives χ² = {statistic} ({df} df, {p}).</source>
      <translation>El kappa común, que pondera cada uno por su precisión, es {kappa} (error estándar {se}). La prueba de que todos son iguales da χ² = {statistic} ({df} gl, {p}).</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Times best, of {count} distinct criteria</source>
      <translation>Veces que es el mejor, de {count} criterios distintos</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Every statistic side by side, the best in bold.</source>
      <translation>Todos los estadísticos lado a lado, con el mejor en negrita.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Bold says which value is best, not that the difference is more than chance. Only the rows marked *, here and for each class, are counted, because the others restate them. A test is n/a where the design does not support it; that of symmetry needs independent points with equal probabilities.</source>
      <translation>La negrita indica el mejor valor, no que la diferencia supere al azar. Solo se cuentan las filas marcadas con *, aquí y en cada clase, porque las demás repiten su información. Una prueba figura como n/d cuando el diseño no la admite; la de simetría necesita puntos independientes y equiprobables.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Its confidence interval</source>
      <translation>Su intervalo de confianza</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>The same for each class.</source>
      <translation>Lo mismo para cada clase.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>A mapped share above the reference share means that the class is overmapped.</source>
      <translation>Una proporción en el mapa mayor que la de referencia significa que el mapa sobrestima la clase.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>With so many analyses, each class's values are left out of this page.</source>
      <translation>Con tantos análisis, esta página omite los valores de cada clase.</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, accuracy above that rate (one-sided)</source>
      <translation>P, exactitud mayor que esa tasa (unilateral)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, kappa above chance (one-sided)</source>
      <translation>P, kappa mayor que el azar (unilateral)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, difference from the highest (adjusted)</source>
      <translation>P, diferencia con el mayor (ajustado)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Quantity disagreement</source>
      <translation>Desacuerdo de cantidad</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Allocation disagreement</source>
      <translation>Desacuerdo de asignación</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>P, symmetry of the errors (McNemar–Bowker)</source>
      <translation>P, simetría de los errores (McNemar–Bowker)</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Gwet's AC1, from the counts</source>
      <translation>AC1 de Gwet, según los recuentos</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Matthews correlation, from the counts</source>
      <translation>Correlación de Matthews, según los recuentos</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Mapped share</source>
      <translation>Proporción en el mapa</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Reference share</source>
      <translation>Proporción de referencia</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Mapped area ({unit})</source>
      <translation>Área en el mapa ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/comparison_blocks.py" />
      <source>Error-adjusted area ({unit})</source>
      <translation>Área ajustada por el error ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Observed against mapped</source>
      <translation>Observado frente al mapa</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Mean and total</source>
      <translation>Media y total</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Error by range of values</source>
      <translation>Error por rango de valores</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Without weights</source>
      <translation>Sin ponderar</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Accuracy of a continuous map</source>
      <translation>Exactitud de un mapa continuo</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map's RMSE is {rmse}, and R² is {r2}.</source>
      <translation>El RMSE del mapa es {rmse}, y R² es {r2}.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>At the sample units, the RMSE is {rmse}, and R² is {r2}.</source>
      <translation>En las unidades de muestreo, el RMSE es {rmse}, y R² es {r2}.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>It overestimates by {size} on average.</source>
      <translation>El mapa sobrestima en {size} de media.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>It underestimates by {size} on average.</source>
      <translation>El mapa subestima en {size} de media.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The mean error of {bias} does not differ significantly from 0.</source>
      <translation>El error medio de {bias} no difiere significativamente de 0.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Bias, or mean error</source>
      <translation>Sesgo, o error medio</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Mean absolute error, MAE</source>
      <translation>Error absoluto medio, MAE</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Root mean square error, RMSE</source>
      <translation>Raíz del error cuadrático medio, RMSE</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>An error is the map's value minus the reference value. R² is 1 − MSE ÷ the variance of the reference, not the squared correlation, so bias lowers it.</source>
      <translation>Un error es el valor del mapa menos el valor de referencia. R² es 1 − MSE ÷ la varianza de la referencia, no la correlación al cuadrado, así que el sesgo lo reduce.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The RMSE is {share} of the mean reference value.</source>
      <translation>El RMSE es el {share} del valor medio de referencia.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Errors of the map.</source>
      <translation>Errores del mapa.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Errors at the sample units.</source>
      <translation>Errores en las unidades de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>A random {shown} of the {count} rows are shown.</source>
      <translation>Se muestran {shown} de las {count} filas, elegidas al azar.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Mapped value</source>
      <translation>Valor del mapa</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Reference value</source>
      <translation>Valor de referencia</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map underestimates the points above the dashed 1:1 line.</source>
      <translation>El mapa subestima los puntos situados por encima de la línea discontinua 1:1.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Estimated from the sample</source>
      <translation>Estimación a partir de la muestra</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Reference, at the sample</source>
      <translation>Referencia, en la muestra</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The whole map</source>
      <translation>El mapa completo</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map, adjusted for its bias</source>
      <translation>El mapa, ajustado por su sesgo</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map, from its values at the sample</source>
      <translation>El mapa, según sus valores en la muestra</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>A total is the mean times the area in hectares, so it has a meaning only for values per hectare.</source>
      <translation>Un total es la media por el área en hectáreas, así que solo tiene sentido con valores por hectárea.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map covers {area}.</source>
      <translation>El mapa cubre {area}.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The adjusted estimate uses both the map and the sample.</source>
      <translation>La estimación ajustada usa tanto el mapa como la muestra.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The map beside the sample's estimate.</source>
      <translation>El mapa junto a la estimación de la muestra.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>{low:.10g} to &lt; {high:.10g}</source>
      <translation>{low:.10g} a &lt; {high:.10g}</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>By reference value, even an unbiased model overestimates low values and underestimates high ones. A steep fall at the top suggests that the map saturates.</source>
      <translation>Por valor de referencia, incluso un modelo insesgado sobrestima los valores bajos y subestima los altos. Una caída brusca en los valores más altos sugiere que el mapa se satura.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Bias by reference value, with {level} intervals.</source>
      <translation>Sesgo por valor de referencia, con intervalos del {level}.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>A range with few units has no interval.</source>
      <translation>Un rango con pocas unidades no tiene intervalo.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Bias</source>
      <translation>Sesgo</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>{value}: the errors in each range.</source>
      <translation>{value}: los errores en cada rango.</translation>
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
      <translation>El kappa ponderado cuenta cada error según el número de clases que abarca.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Agreement of the classes between the breaks.</source>
      <translation>Concordancia de las clases definidas por los cortes.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Counts of the plots' points.</source>
      <translation>Recuentos de los puntos de las parcelas.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Counts of sample units.</source>
      <translation>Recuentos de unidades de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Estimated shares of the area.</source>
      <translation>Proporciones estimadas del área.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Errors were the mapped values minus the reference values.</source>
      <translation>Los errores fueron los valores del mapa menos los valores de referencia.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The sample unit was a polygon, compared with the mean of the cells within it.</source>
      <translation>La unidad de muestreo fue un polígono, comparado con la media de las celdas que contiene.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Means were weighted by the design, with linearised variances ({cite}).</source>
      <translation>Las medias se ponderaron según el diseño, con varianzas linealizadas ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Means were not weighted, and variances assume simple random sampling ({cite}).</source>
      <translation>Las medias no se ponderaron, y las varianzas suponen un muestreo aleatorio simple ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The {level} confidence intervals use Student's t, widened for skewness by twice the first term of its Edgeworth expansion ({cite}), on the log scale for MAE and RMSE.</source>
      <translation>Los intervalos de confianza del {level} usan la t de Student, ampliada por la asimetría con el doble del primer término de su desarrollo de Edgeworth ({cite}), en escala logarítmica para el MAE y el RMSE.</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>That of R² combines the limits of the MSE and of the variance ({cite}).</source>
      <translation>El de R² combina los límites del MSE y de la varianza ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>The adjusted mean is the map's mean less its bias (a difference estimator).</source>
      <translation>La media ajustada es la media del mapa menos su sesgo (un estimador de diferencia).</translation>
    </message>
    <message>
      <location filename="../core/report/continuous.py" />
      <source>Weighted kappa follows {cite}.</source>
      <translation>El kappa ponderado sigue a {cite}.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Plots</source>
      <translation>Parcelas</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Stratum</source>
      <translation>Estrato</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The first {shown} of {count} strata. The results file lists them all.</source>
      <translation>Los primeros {shown} de {count} estratos. El archivo de resultados los contiene todos.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The strata that weight the sample.</source>
      <translation>Los estratos que ponderan la muestra.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>A polygon is listed under each class that it covers.</source>
      <translation>Un polígono figura en cada una de las clases que cubre.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>known</source>
      <translation>conocida</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Each unit had its own weight, from a field of the sample.</source>
      <translation>Cada unidad tuvo su propio peso, tomado de un campo de la muestra.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/design.py" />
      <source>Of {total} rows, {count} were left out ({reasons}).</source>
      <translation>
        <numerusform>De {total} filas, se excluyó {count} ({reasons}).</numerusform>
        <numerusform>De {total} filas, se excluyeron {count} ({reasons}).</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>There was no nonresponse.</source>
      <translation>No hubo casos de no respuesta.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Nonresponse was treated as random within each stratum.</source>
      <translation>La no respuesta se trató como aleatoria dentro de cada estrato.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Variances were those of Card's estimator ({cite}).</source>
      <translation>Las varianzas fueron las del estimador de Card ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Standard errors and intervals used the differences between successive units along that curve ({cite}), so they are usually smaller than those for random selection.</source>
      <translation>Los errores estándar y los intervalos usaron las diferencias entre unidades sucesivas a lo largo de esa curva ({cite}), así que suelen ser menores que los de una selección aleatoria.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample was topped up according to its first labels. To avoid bias, each of those was weighted by the sample size that would have resulted had it agreed with the map.</source>
      <translation>La muestra se amplió según sus primeras etiquetas. Para evitar el sesgo, cada una de ellas se ponderó según el tamaño de muestra que habría resultado si hubiera coincidido con el mapa.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The finite-population correction was applied to the standard errors.</source>
      <translation>Se aplicó a los errores estándar la corrección por población finita.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Strata with no sample units were not assessed; the estimates cover {share} of the area.</source>
      <translation>Los estratos sin unidades de muestreo no se evaluaron; las estimaciones cubren el {share} del área.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The {level} confidence intervals are stratified score intervals ({cite}).</source>
      <translation>Los intervalos de confianza del {level} son intervalos score estratificados ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>They use the effective number of sample units ({cite}).</source>
      <translation>Usan el número efectivo de unidades de muestreo ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>For a ratio or a difference, those of its two totals were combined by the method of variance estimates recovery ({cite}).</source>
      <translation>Para una razón o una diferencia, se combinaron los de sus dos totales por el método de recuperación de las estimaciones de varianza ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>In each region, the estimated shares were multiplied by its known area (a ratio estimator), and the whole area's estimates are the sums over the regions.</source>
      <translation>En cada región, las proporciones estimadas se multiplicaron por su área conocida (un estimador de razón), y las estimaciones de toda el área son las sumas de las regiones.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Regions or groups were estimated as domains of the same design.</source>
      <translation>Las regiones o los grupos se estimaron como dominios del mismo diseño.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Areas were measured in the map's own projection, which is within 0.5% of ground area.</source>
      <translation>Las áreas se midieron en la proyección del propio mapa, que no difiere más de un 0.5% del área sobre el terreno.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Areas were measured on the ellipsoid.</source>
      <translation>Las áreas se midieron sobre el elipsoide.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Areas were taken as supplied.</source>
      <translation>Las áreas se tomaron tal como se proporcionaron.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample unit was a plot, whose value was the mean of its points.</source>
      <translation>La unidad de muestreo fue una parcela, cuyo valor fue la media de sus puntos.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample unit was a polygon, whose area formed one cluster.</source>
      <translation>La unidad de muestreo fue un polígono, cuya área formó un conglomerado.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample unit was an area, for which a cover fraction was recorded.</source>
      <translation>La unidad de muestreo fue un área, para la que se registró una fracción de cobertura.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample unit was a record of a table.</source>
      <translation>La unidad de muestreo fue un registro de una tabla.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample unit was a point or cell.</source>
      <translation>La unidad de muestreo fue un punto o una celda.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The selection was not recorded, and a probability sample was assumed.</source>
      <translation>El método de selección no se registró, y se supuso una muestra probabilística.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample was declared to be simple random.</source>
      <translation>La muestra se declaró aleatoria simple.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The sample was declared to be a probability sample with this design.</source>
      <translation>La muestra se declaró probabilística con este diseño.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Units were selected on a systematic grid with a random start.</source>
      <translation>Las unidades se seleccionaron en una cuadrícula sistemática con arranque aleatorio.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Units were selected with equal probability within each stratum, and spatially balanced along a space-filling curve.</source>
      <translation>Las unidades se seleccionaron con igual probabilidad dentro de cada estrato, y se equilibraron espacialmente a lo largo de una curva de relleno del espacio.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Units were selected at random along lines.</source>
      <translation>Las unidades se seleccionaron al azar a lo largo de líneas.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Units were selected by simple random sampling.</source>
      <translation>Las unidades se seleccionaron por muestreo aleatorio simple.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>Units were selected by stratified random sampling.</source>
      <translation>Las unidades se seleccionaron por muestreo aleatorio estratificado.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The random seed was {seed}.</source>
      <translation>La semilla aleatoria fue {seed}.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>No random seed was recorded.</source>
      <translation>No se registró ninguna semilla aleatoria.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The {units} units used formed one stratum.</source>
      <translation>Las {units} unidades usadas formaron un solo estrato.</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The units used lay in {strata} strata ({allocation}).</source>
      <translation>Las unidades usadas se repartían en {strata} estratos ({allocation}).</translation>
    </message>
    <message>
      <location filename="../core/report/design.py" />
      <source>The units used lay in {strata} strata, with {low} to {high} in each.</source>
      <translation>Las unidades usadas se repartían en {strata} estratos, con entre {low} y {high} en cada uno.</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Table {number}.</source>
      <translation>Tabla {number}.</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Figures need the Python package matplotlib, which is not available ({cause}). Windows: run OSGeo4W Setup and add python3-matplotlib. Debian or Ubuntu: sudo apt install python3-matplotlib. Conda: conda install matplotlib-base. Elsewhere: run 'python3 -m pip install matplotlib' with the Python of QGIS. Then restart QGIS.</source>
      <translation>Las figuras necesitan el paquete de Python matplotlib, que no está disponible ({cause}). Windows: ejecute OSGeo4W Setup y añada python3-matplotlib. Debian o Ubuntu: sudo apt install python3-matplotlib. Conda: conda install matplotlib-base. Otros sistemas: ejecute 'python3 -m pip install matplotlib' con el Python de QGIS. Después reinicie QGIS.</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Figure {number}.</source>
      <translation>Figura {number}.</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>en-GB</source>
      <translation>es</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>A report is an HTML file, so its name must end in .html; got “{name}”.</source>
      <translation>Un informe es un archivo HTML, así que su nombre debe terminar en .html; se recibió «{name}».</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Notes</source>
      <translation>Notas</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Software</source>
      <translation>Software</translation>
    </message>
    <message>
      <location filename="../core/report/document.py" />
      <source>Inputs and settings</source>
      <translation>Entradas y configuración</translation>
    </message>
    <message>
      <location filename="../core/report/estimate_table.py" />
      <source>Only the whole area is shown. The saved tables have every region.</source>
      <translation>Solo se muestra el área en su conjunto. Las tablas guardadas incluyen todas las regiones.</translation>
    </message>
    <message>
      <location filename="../core/report/estimate_table.py" />
      <source>Conventional margin</source>
      <translation>Margen convencional</translation>
    </message>
    <message>
      <location filename="../core/report/formats.py" />
      <source>1,000</source>
      <translation>1 000</translation>
    </message>
    <message>
      <location filename="../core/report/formats.py" />
      <source>{level} interval</source>
      <translation>Intervalo del {level}</translation>
    </message>
    <message>
      <location filename="../core/report/formats.py" />
      <source>{low} to {high}</source>
      <translation>{low} a {high}</translation>
    </message>
    <message>
      <location filename="../core/report/formats.py" />
      <source>acres</source>
      <translation>acres</translation>
    </message>
    <message>
      <location filename="../core/report/formats.py" />
      <source>Area ({unit})</source>
      <translation>Área ({unit})</translation>
    </message>
    <message>
      <location filename="../core/report/heatmap.py" />
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <location filename="../core/report/heatmap.py" />
      <source>{rows} (rows) / {columns} (columns)</source>
      <translation>{rows} (filas) / {columns} (columnas)</translation>
    </message>
    <message>
      <location filename="../core/report/heatmap.py" />
      <source>Amount</source>
      <translation>Cantidad</translation>
    </message>
    <message>
      <location filename="../core/report/heatmap.py" />
      <source>A matrix of {count} classes does not fit a page, so only its largest errors are listed. The results file holds all of it.</source>
      <translation>Una matriz de {count} clases no cabe en una página, así que solo se listan sus mayores errores. El archivo de resultados la contiene completa.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Margin by sample size</source>
      <translation>Margen según el tamaño de la muestra</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Sample size by method</source>
      <translation>Tamaño de la muestra por método</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Precision</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The method in bold sets the total.</source>
      <translation>El método en negrita fija el total.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The total was given, so none of these sets it.</source>
      <translation>Se indicó el total, así que ninguno de estos lo fija.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The methods answer different questions, so their sizes differ</source>
      <translation>Los métodos responden a preguntas distintas, por eso sus tamaños difieren</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>This plan</source>
      <translation>Este plan</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Expected margin of overall accuracy against sample size</source>
      <translation>Margen esperado de la exactitud global según el tamaño de la muestra</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Expected margin of the target class's area against sample size</source>
      <translation>Margen esperado del área de la clase objetivo según el tamaño de la muestra</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>{caption}, in the region where it is widest</source>
      <translation>{caption}, en la región donde es más amplio</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Overall accuracy within ±{margin} points, with a minimum in every class</source>
      <translation>Exactitud global a ±{margin} puntos, con un mínimo en cada clase</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>One class's area</source>
      <translation>Área de una clase</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The target class's area within {area}</source>
      <translation>El área de la clase objetivo con un margen de {area}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Cochran and Olofsson</source>
      <translation>Cochran y Olofsson</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>A standard error of {se} points for overall accuracy, under Neyman allocation</source>
      <translation>Un error estándar de {se} puntos en la exactitud global, con asignación de Neyman</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Binomial</source>
      <translation>Binomial</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Overall accuracy within ±{margin} points, from a simple random sample</source>
      <translation>Exactitud global a ±{margin} puntos, con una muestra aleatoria simple</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Multinomial</source>
      <translation>Multinomial</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Every class's share within ±{margin} points at once, given the largest class</source>
      <translation>Las proporciones de todas las clases a ±{margin} puntos a la vez, dada la clase más extensa</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Multinomial, worst case</source>
      <translation>Multinomial, peor caso</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Every class's share within ±{margin} points at once, if one covers half the map</source>
      <translation>Las proporciones de todas las clases a ±{margin} puntos a la vez, si una cubre medio mapa</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Multinomial, per class</source>
      <translation>Multinomial, por clase</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Every class's share within its own margin at once</source>
      <translation>Las proporciones de todas las clases a la vez, cada una con su margen</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Thompson</source>
      <translation>Thompson</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Every class's share within ±{margin} points at once, whatever the shares</source>
      <translation>Las proporciones de todas las clases a ±{margin} puntos a la vez, sean cuales sean</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Rule of thumb</source>
      <translation>Regla práctica</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>50 in each class, or 75 (up to 100 is advised) with over 12 classes</source>
      <translation>50 por clase, o 75 (se aconsejan hasta 100) con más de 12 clases</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>for comparison</source>
      <translation>como comparación</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Design</source>
      <translation>Diseño</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Setting</source>
      <translation>Configuración</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Sample units needed</source>
      <translation>Unidades de muestreo necesarias</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Smallest class sample, out of {total}</source>
      <translation>Menor muestra de una clase, de {total}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The design in bold is this plan's.</source>
      <translation>El diseño en negrita es el de este plan.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Substrata save labels where errors gather at edges, and cost a few more where errors are scattered at random.</source>
      <translation>Los subestratos ahorran etiquetas cuando los errores se concentran en los bordes, y cuestan algunas más cuando se reparten al azar.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Designs with the same precision</source>
      <translation>Diseños con la misma precisión</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Allocations compared</source>
      <translation>Comparación de asignaciones</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>For the target class</source>
      <translation>Para la clase objetivo</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Substrata by edge density</source>
      <translation>Subestratos por densidad de bordes</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Equal</source>
      <translation>Igual</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Proportional</source>
      <translation>Proporcional</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Minimum, then proportional</source>
      <translation>Mínimo y luego proporcional</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Neyman</source>
      <translation>Neyman</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Sample units, out of {total}</source>
      <translation>Unidades de muestreo, de un total de {total}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Expected standard errors of overall and user's accuracy (percentage points)</source>
      <translation>Errores estándar esperados de las exactitudes global y del usuario (puntos porcentuales)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>“n/a” marks an allocation that leaves a class with fewer than 2 units.</source>
      <translation>«n/d» señala una asignación que deja una clase con menos de 2 unidades.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Expected standard errors of producer's accuracy (percentage points)</source>
      <translation>Errores estándar esperados de la exactitud del productor (puntos porcentuales)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Expected standard errors: {what}</source>
      <translation>Errores estándar esperados: {what}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>Areas and producer's accuracies depend on where the errors go. Each class's errors are assumed to go to the other classes in proportion to their areas.</source>
      <translation>Las áreas y las exactitudes del productor dependen de adónde van los errores. Se supone que los errores de cada clase se reparten entre las demás en proporción a sus áreas.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/alternatives.py" />
      <source>The target class is missed as often as its producer's accuracy says.</source>
      <translation>La clase objetivo se omite con la frecuencia que indica su exactitud del productor.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Share (points)</source>
      <translation>Proporción (puntos)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Margin of the target class's area (% of that area)</source>
      <translation>Margen del área de la clase objetivo (% de esa área)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Margin (percentage points)</source>
      <translation>Margen (puntos porcentuales)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Conventional (z × SE)</source>
      <translation>Convencional (z × EE)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Half the width of the interval</source>
      <translation>Mitad de la amplitud del intervalo</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>Margins are conventional: z × SE at {level} confidence. For a rare class, the interval that the assessment will show is wider.</source>
      <translation>Los márgenes son los convencionales: z × EE al {level} de confianza. Para una clase rara, el intervalo que dará la evaluación es más amplio.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/margins.py" />
      <source>A margin is half the width of the {level} interval that the assessment will show.</source>
      <translation>Un margen es la mitad de la amplitud del intervalo del {level} que dará la evaluación.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Sample plan</source>
      <translation>Plan de muestreo</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Sample sizes follow the binomial and stratified formulas of {cite}, with standard errors anticipated from the expected error matrix.</source>
      <translation>Los tamaños de muestra siguen las fórmulas binomial y estratificada de {cite}, con errores estándar previstos a partir de la matriz de error esperada.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Multinomial sizes follow {cite}.</source>
      <translation>Los tamaños multinomiales siguen a {cite}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Strata nest in regions, each of which is planned separately.</source>
      <translation>Los estratos están anidados en regiones, cada una de las cuales se planifica por separado.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Margins are z times the anticipated standard error.</source>
      <translation>Los márgenes son z por el error estándar previsto.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Margins are half-widths of stratified score intervals ({cite}).</source>
      <translation>Los márgenes son semiamplitudes de intervalos score estratificados ({cite}).</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Type of margin</source>
      <translation>Tipo de margen</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Expected user's accuracy</source>
      <translation>Exactitud del usuario esperada</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Expected user's accuracy of {name}</source>
      <translation>Exactitud del usuario esperada de {name}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Margin of the share of {name}</source>
      <translation>Margen de la proporción de {name}</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Expected producer's accuracy of the target class</source>
      <translation>Exactitud del productor esperada de la clase objetivo</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Finite population</source>
      <translation>Población finita</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>These {total} sample units leave a class with none.</source>
      <translation>Estas {total} unidades de muestreo dejan una clase sin ninguna.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Label {total} sample units. Expect overall accuracy to within {margin} percentage points in every region, at {level} confidence.</source>
      <translation>Etiquete {total} unidades de muestreo. Cabe esperar la exactitud global con un margen de {margin} puntos porcentuales en cada región, al {level} de confianza.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Label {total} sample units. Expect the area of the class {name} to within {margin} in every region where it is mapped, at {level} confidence.</source>
      <translation>Etiquete {total} unidades de muestreo. Cabe esperar el área de la clase {name} con un margen de {margin} en cada región donde figura en el mapa, al {level} de confianza.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Label {total} sample units. Expect overall accuracy to within {margin} percentage points, at {level} confidence.</source>
      <translation>Etiquete {total} unidades de muestreo. Cabe esperar la exactitud global con un margen de {margin} puntos porcentuales, al {level} de confianza.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Label {total} sample units. Expect the area of the class {name} to within {margin}, at {level} confidence.</source>
      <translation>Etiquete {total} unidades de muestreo. Cabe esperar el área de la clase {name} con un margen de {margin}, al {level} de confianza.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Expected margin</source>
      <translation>Margen esperado</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Share of the map</source>
      <translation>Proporción del mapa</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Overall accuracy (points)</source>
      <translation>Exactitud global (puntos)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>not mapped</source>
      <translation>no figura en el mapa</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Area of the target class</source>
      <translation>Área de la clase objetivo</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Sample units in each region</source>
      <translation>Unidades de muestreo de cada región</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Share of the region</source>
      <translation>Proporción de la región</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Sample units in each stratum</source>
      <translation>Unidades de muestreo de cada estrato</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Strata by region</source>
      <translation>Estratos por región</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>User's accuracy (points)</source>
      <translation>Exactitud del usuario (puntos)</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>These depend on the expected accuracies: a worse map gives wider margins.</source>
      <translation>Estos se basan en las exactitudes esperadas: un mapa peor da márgenes más amplios.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Sample units in each class</source>
      <translation>Unidades de muestreo de cada clase</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Only a raster's classes can be split by what surrounds each cell. Here the strata are the classes, and only the allocation is made for the target class.</source>
      <translation>Solo las clases de un ráster se pueden dividir según el entorno de cada celda. Aquí los estratos son las clases, y solo la asignación se adapta a la clase objetivo.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Errors gather at class edges, so classes are split by edge density: an index of how many nearby cells differ in class, weighted towards the nearest.</source>
      <translation>Los errores se concentran en los bordes de las clases, así que estas se dividen por densidad de bordes: un índice de cuántas celdas cercanas difieren en clase, con más peso para las más próximas.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>Errors gather at a class's edges, so classes are split by the share of the target class nearby: a weighted mean over the 3 × 3, 9 × 9 and 27 × 27 cells around.</source>
      <translation>Los errores se concentran en los bordes de una clase, así que las clases se dividen por la proporción de la clase objetivo en el entorno: una media ponderada de las 3 × 3, 9 × 9 y 27 × 27 celdas circundantes.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>That value is averaged with the probability raster.</source>
      <translation>Ese valor se promedia con el ráster de probabilidad.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/plan.py" />
      <source>That value is averaged with the evidence of the second map.</source>
      <translation>Ese valor se promedia con la información del segundo mapa.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>The forecast takes the error rates seen so far, smoothed so that a stratum with no error yet still gets labels. It assumes random selection, so the margins of a balanced sample are usually smaller. Draw from this plan's table of counts, which stores the weights that keep the estimates unbiased. A sample can be topped up in this way once.</source>
      <translation>La previsión usa las tasas de error observadas hasta ahora, suavizadas para que un estrato aún sin errores también reciba etiquetas. Supone una selección aleatoria, así que los márgenes de una muestra equilibrada suelen ser menores. Extraiga con la tabla de recuentos de este plan, que lleva los pesos que mantienen insesgadas las estimaciones. Una muestra solo se puede ampliar así una vez.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Target precision</source>
      <translation>Precisión objetivo</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Sample units not used</source>
      <translation>Unidades de muestreo no usadas</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>What more labels would give</source>
      <translation>Qué aportarían más etiquetas</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>More labels</source>
      <translation>Más etiquetas</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Label the units that have no label yet ({waiting}), and new ones ({new}).</source>
      <translation>Etiquete las unidades que aún no tienen etiqueta ({waiting}), y otras nuevas ({new}).</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/planning/top_up.py" />
      <source>Draw and label {new} more sample units.</source>
      <translation>
        <numerusform>Extraiga y etiquete {new} unidad de muestreo más.</numerusform>
        <numerusform>Extraiga y etiquete {new} unidades de muestreo más.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../core/report/planning/top_up.py" />
      <source>Label the {waiting} units that have no label yet. No new ones are needed.</source>
      <translation>
        <numerusform>Etiquete {waiting} unidad que aún no tiene etiqueta. No hacen falta nuevas.</numerusform>
        <numerusform>Etiquete las {waiting} unidades que aún no tienen etiqueta. No hacen falta nuevas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>No more labels are needed.</source>
      <translation>No hacen falta más etiquetas.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>The margin of overall accuracy is now {now}.</source>
      <translation>El margen de la exactitud global es ahora de {now}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>The margin of the area of the class “{name}” is now {now}.</source>
      <translation>El margen del área de la clase «{name}» es ahora de {now}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Expect it to become {after}.</source>
      <translation>Cabe esperar que pase a {after}.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>These margins are of all regions together.</source>
      <translation>Estos márgenes son los del conjunto de las regiones.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>{margin} percentage points</source>
      <translation>{margin} puntos porcentuales</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Margin of the target class's area</source>
      <translation>Margen del área de la clase objetivo</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Labelled</source>
      <translation>Etiquetadas</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>To draw</source>
      <translation>Por extraer</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Expected</source>
      <translation>Esperado</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Correct</source>
      <translation>Correctas</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Of the target class</source>
      <translation>De la clase objetivo</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Not yet labelled</source>
      <translation>Sin etiquetar</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Give this sample and the table of counts to “Draw a sample”, which adds the points.</source>
      <translation>Indique esta muestra y la tabla de recuentos en «Extraer una muestra», que añade los puntos.</translation>
    </message>
    <message>
      <location filename="../core/report/planning/top_up.py" />
      <source>Expected margin against labels added</source>
      <translation>Margen esperado según las etiquetas añadidas</translation>
    </message>
    <message>
      <location filename="../core/report/table_columns.py" />
      <source>Summary</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <location filename="../core/report/table_columns.py" />
      <source>{column}, lower</source>
      <translation>{column}, límite inferior</translation>
    </message>
    <message>
      <location filename="../core/report/table_columns.py" />
      <source>{column}, upper</source>
      <translation>{column}, límite superior</translation>
    </message>
    <message>
      <location filename="../core/report/table_columns.py" />
      <source>{column}, remark</source>
      <translation>{column}, observación</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Forest</source>
      <translation>Bosque</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Grassland</source>
      <translation>Pastizal</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Cropland</source>
      <translation>Cultivos</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Water</source>
      <translation>Agua</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Built-up</source>
      <translation>Zona urbana</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Forest loss</source>
      <translation>Pérdida de bosque</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>West</source>
      <translation>Oeste</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>North-east</source>
      <translation>Noreste</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>South-east</source>
      <translation>Sureste</translation>
    </message>
    <message>
      <location filename="../core/selection/example.py" />
      <source>Other</source>
      <translation>Otros</translation>
    </message>
    <message>
      <location filename="../core/selection/frame.py" />
      <source>These regions have no mapped area to draw from, so they get no sample units and no estimates: {regions}. Check that the map and the study area cover them.</source>
      <translation>Estas regiones no tienen área cartografiada de la que extraer, así que no reciben unidades de muestreo ni estimaciones: {regions}. Compruebe que el mapa y el área de estudio las cubren.</translation>
    </message>
    <message>
      <location filename="../core/selection/records.py" />
      <source>{arg.selection_mode} is “{mode}”, but every row is selected already.</source>
      <translation>{arg.selection_mode} es «{mode}», pero ya están seleccionadas todas las filas.</translation>
    </message>
    <message>
      <location filename="../core/selection/records.py" />
      <source>{arg.selection_mode} is “{mode}”, but no row is selected. Select some.</source>
      <translation>{arg.selection_mode} es «{mode}», pero no hay filas seleccionadas. Seleccione algunas.</translation>
    </message>
    <message>
      <location filename="../core/selection/records.py" />
      <source>{arg.size_field} must hold finite numbers &gt;= 0, some above 0; got {value:g}.</source>
      <translation>{arg.size_field} debe contener números finitos &gt;= 0, alguno mayor que 0; se recibió {value:g}.</translation>
    </message>
    <message>
      <location filename="../core/selection/records.py" />
      <source>The inclusion probabilities are unequal, so “Assess a map” will not estimate from these rows.</source>
      <translation>Las probabilidades de inclusión son desiguales, así que «Evaluar un mapa» no hará estimaciones con estas filas.</translation>
    </message>
    <message>
      <location filename="../core/selection/records.py" />
      <source>Rows with a blank or zero size could not be selected: {count}.</source>
      <translation>Filas con tamaño vacío o cero, que no podían ser seleccionadas: {count}.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>This sample was selected from a table, so points cannot be added to it.</source>
      <translation>Esta muestra se seleccionó de una tabla, así que no se le pueden añadir puntos.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>{share:.0%} of the sample to add to does not lie in the strata that it was drawn from. Give the same map as for that sample, and check the sample's CRS.</source>
      <translation>El {share:.0%} de la muestra que se amplía no está en los estratos de los que se extrajo. Indique el mismo mapa que para esa muestra, y revise el SRC de la muestra.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>Points along lines can be added only to a sample that stores its design.</source>
      <translation>Solo se pueden añadir puntos a lo largo de líneas a una muestra que lleve su diseño.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>No point of {arg.samples} lies in the area to draw from. Check its CRS.</source>
      <translation>Ningún punto de {arg.samples} está en el área de muestreo. Revise su SRC.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>{arg.samples} stores no design, and is not a random sample of these strata. {reason} Give the map and the {arg.study_area} that it was drawn from, or draw a new sample.</source>
      <translation>{arg.samples} no guarda ningún diseño, y no es una muestra aleatoria de estos estratos. {reason} Indique el mapa y el valor de {arg.study_area} con los que se extrajo, o extraiga una muestra nueva.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>{arg.samples} was drawn from a different frame: stratum {stratum} has the stored size {stored_size:,.1f}, but here it has {size:,.1f}. Give the same map, study area, ignored values and setback as for that sample.</source>
      <translation>{arg.samples} se extrajo de otro marco de muestreo: el estrato {stratum} tiene guardado el tamaño {stored_size:,.1f}, pero aquí tiene {size:,.1f}. Indique el mismo mapa, área de estudio, valores ignorados y distancia a los límites que para esa muestra.</translation>
    </message>
    <message numerus="yes">
      <location filename="../core/selection/sample.py" />
      <source>{count:,} points could not be drawn, for lack of cells or of space at this minimum distance. Drawn / requested by stratum: {strata}.</source>
      <translation>
        <numerusform>No se pudo extraer {count:,} punto, por falta de celdas o de espacio con esta distancia mínima. Extraídos / solicitados por estrato: {strata}.</numerusform>
        <numerusform>No se pudieron extraer {count:,} puntos, por falta de celdas o de espacio con esta distancia mínima. Extraídos / solicitados por estrato: {strata}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>The strata in the table leave out {share:.2%} of the map, which gets no points.</source>
      <translation>Los estratos de la tabla dejan fuera el {share:.2%} del mapa, que no recibe puntos.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>The field “region” is empty for the new points. Give {arg.regions} to fill it.</source>
      <translation>El campo «region» está vacío en los puntos nuevos. Indique {arg.regions} para rellenarlo.</translation>
    </message>
    <message>
      <location filename="../core/selection/sample.py" />
      <source>The sample stores no design. It is taken to have been drawn over the whole map, at random, systematically or stratified by the map's classes.</source>
      <translation>La muestra no lleva diseño. Se supone que se extrajo de todo el mapa, al azar, de forma sistemática o estratificada por las clases del mapa.</translation>
    </message>
    <message>
      <location filename="../core/selection/spacing.py" />
      <source>{arg.spacing} of {spacing:g} m rejects up to {rate:.0%} of the candidates in these strata: {strata}. Above {limit:.0%} that biases the estimates. Lower {arg.spacing}, or draw fewer points.</source>
      <translation>Con {spacing:g} m, {arg.spacing} rechaza hasta el {rate:.0%} de los candidatos en estos estratos: {strata}. Por encima del {limit:.0%}, eso sesga las estimaciones. Reduzca {arg.spacing}, o extraiga menos puntos.</translation>
    </message>
    <message>
      <location filename="../core/selection/spacing.py" />
      <source>{arg.spacing} of {spacing:g} m rejects up to {rate:.0%} of the candidates in these strata: {strata}. Above {limit:.0%} that biases the estimates. Lower {arg.spacing}, draw fewer points, or set {arg.spacing_along_lines}.</source>
      <translation>Con {spacing:g} m, {arg.spacing} rechaza hasta el {rate:.0%} de los candidatos en estos estratos: {strata}. Por encima del {limit:.0%}, eso sesga las estimaciones. Reduzca {arg.spacing}, extraiga menos puntos, o active {arg.spacing_along_lines}.</translation>
    </message>
    <message>
      <location filename="../core/selection/strata.py" />
      <source>The stratum “{name}” does not fit {arg.regions}. Give the same {arg.regions} and {arg.region_field} as when the strata were made.</source>
      <translation>El estrato «{name}» no concuerda con {arg.regions}. Indique los mismos {arg.regions} y {arg.region_field} que al crear los estratos.</translation>
    </message>
    <message>
      <location filename="../core/selection/strata.py" />
      <source>These strata are not among those to draw from: {unknown}. The strata here are: {strata}. Use the map, study area, regions and settings that they were made for.</source>
      <translation>Estos estratos no están entre los disponibles: {unknown}. Aquí los estratos son: {strata}. Use el mapa, el área de estudio, las regiones y la configuración para los que se crearon.</translation>
    </message>
    <message>
      <location filename="../core/selection/strata.py" />
      <source>There are {count:,} strata, and the limit is {limit:,}. Use fewer.</source>
      <translation>Hay {count:,} estratos, y el límite es {limit:,}. Use menos.</translation>
    </message>
    <message>
      <location filename="../core/selection/stratified.py" />
      <source>{arg.spacing} of {spacing:g} m leaves fewer than {limit} possible locations in these strata: {strata}. Lower {arg.spacing}, or merge or ignore those strata. Trying other seeds until one fits would bias the estimates.</source>
      <translation>Con {spacing:g} m, {arg.spacing} deja menos de {limit} ubicaciones posibles en estos estratos: {strata}. Reduzca {arg.spacing}, o una o ignore esos estratos. Probar otras semillas hasta que alguna sirva sesgaría las estimaciones.</translation>
    </message>
    <message>
      <location filename="../core/selection/systematic.py" />
      <source>The frame fills so little of its bounding box that the grid has {count:,} nodes; the limit is {limit:,}. Draw fewer points, or set {arg.design} to “simple”.</source>
      <translation>El marco de muestreo ocupa tan poco de su rectángulo envolvente que la cuadrícula tiene {count:,} nodos; el límite es {limit:,}. Extraiga menos puntos, o ponga {arg.design} en «simple».</translation>
    </message>
    <message>
      <location filename="../core/stats/estimator.py" />
      <source>Each stratum needs a size and a sample unit; strata {indices} lack one.</source>
      <translation>Cada estrato necesita un tamaño y una unidad de muestreo; a los estratos {indices} les falta uno de los dos.</translation>
    </message>
    <message>
      <location filename="../core/tables/cells.py" />
      <source>“{value}” is not a number.</source>
      <translation>«{value}» no es un número.</translation>
    </message>
    <message>
      <location filename="../core/tables/cells.py" />
      <source>“{first}” and “{second}” use different decimal marks. Use one throughout.</source>
      <translation>«{first}» y «{second}» usan separadores decimales distintos. Use siempre el mismo.</translation>
    </message>
    <message>
      <location filename="../core/tables/cells.py" />
      <source>In “{value}” the mark could separate thousands or decimals. Write the numbers with no thousands separator, or give one of them another decimal place.</source>
      <translation>En «{value}» el signo podría separar miles o decimales. Escriba los números sin separador de miles, o añada un decimal más a uno de ellos.</translation>
    </message>
    <message>
      <location filename="../core/tables/keyed_values.py" />
      <source>{name} has several rows for one class or stratum. Keep one.</source>
      <translation>{name} tiene varias filas para una misma clase o estrato. Conserve una.</translation>
    </message>
    <message>
      <location filename="../core/tables/keyed_values.py" />
      <source>Set {name} to one of the table's fields: {fields}.</source>
      <translation>Indique en {name} uno de los campos de la tabla: {fields}.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/formats.py" />
      <source>It starts like the output of {program}, but its matrix is incomplete.</source>
      <translation>Empieza como la salida de {program}, pero su matriz está incompleta.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/formats.py" />
      <source>Several columns could be the map or the reference: {columns}. Keep two.</source>
      <translation>Varias columnas podrían ser el mapa o la referencia: {columns}. Deje dos.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/formats.py" />
      <source>Which column holds the counts? Call that one, and no other, “count”.</source>
      <translation>¿Qué columna contiene los recuentos? Llame «count» a esa, y a ninguna otra.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/formats.py" />
      <source>The row “{row}” lacks a class. Complete it or remove it.</source>
      <translation>A la fila «{row}» le falta una clase. Complétela o elimínela.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/formats.py" />
      <source>The pair “{pair}” has several counts. If the rows are alternatives, such as years or maps, keep those of one. If they are parts of one sample, add them up.</source>
      <translation>El par «{pair}» tiene varios recuentos. Si las filas son alternativas, como años o mapas, conserve las de una sola. Si son partes de una misma muestra, súmelas.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>No error matrix was found. Put the class names along the top and down the side, with counts between them, or use three columns called map, reference and count.</source>
      <translation>No se encontró ninguna matriz de error. Ponga los nombres de las clases arriba y a la izquierda, con los recuentos en medio, o use tres columnas llamadas map, reference y count.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix does not name its classes, so they were numbered from {first}.</source>
      <translation>La matriz no nombra sus clases, así que se numeraron a partir de {first}.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The rows were taken to be as {arg.rows} says, although the matrix itself says the opposite. If it is right, user's and producer's accuracy are swapped.</source>
      <translation>Las filas se interpretaron como indica {arg.rows}, aunque la propia matriz dice lo contrario. Si la matriz tiene razón, las exactitudes del usuario y del productor están intercambiadas.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix has the reference in its rows. Here it is transposed, so rows are the map.</source>
      <translation>La matriz tiene la referencia en las filas. Aquí está transpuesta, de modo que las filas son el mapa.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix does not name its classes, and {arg.sizes} allows them to start at 0 or at 1. Remove the size of the class that the matrix lacks, or label its rows and columns.</source>
      <translation>La matriz no nombra sus clases, y según {arg.sizes} pueden empezar en 0 o en 1. Elimine el tamaño de la clase que falta en la matriz, o etiquete sus filas y columnas.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix holds a negative or impossibly large count.</source>
      <translation>La matriz contiene un recuento negativo o demasiado grande para ser real.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>Every count in the matrix is zero.</source>
      <translation>Todos los recuentos de la matriz son cero.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix holds percentages or proportions, not counts. Intervals and tests depend on the sample size, so give the number of sample units in each cell.</source>
      <translation>La matriz contiene porcentajes o proporciones, no recuentos. Los intervalos y las pruebas dependen del tamaño de la muestra, así que indique el número de unidades de muestreo de cada celda.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix holds {value:g}, which is not a whole number. Give the number of sample units in each cell, not areas, percentages or weights.</source>
      <translation>La matriz contiene {value:g}, que no es un número entero. Indique el número de unidades de muestreo de cada celda, no áreas, porcentajes ni pesos.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>There are {count} matrices of counts. The first, at row {first}, was read.</source>
      <translation>Hay {count} matrices de recuentos. Se leyó la primera, en la fila {first}.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>It is on the sheet “{sheet}”.</source>
      <translation>Está en la hoja «{sheet}».</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The matrix, or each of its rows or columns, adds up to about 100. It was read as counts. If it holds percentages, the intervals are wrong: give the counts instead.</source>
      <translation>La matriz, o cada una de sus filas o columnas, suma cerca de 100. Se leyó como recuentos. Si contiene porcentajes, los intervalos son erróneos: indique los recuentos.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The totals saved with the matrix are not the sums of its counts for: {classes}. The counts were used. Check them for a typing mistake.</source>
      <translation>Los totales guardados con la matriz no son la suma de sus recuentos en: {classes}. Se usaron los recuentos. Revise si tienen alguna errata.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The titles and margins of the matrix disagree on what its rows are.</source>
      <translation>Los títulos y los márgenes de la matriz se contradicen sobre qué son sus filas.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>Nothing in the matrix says whether its rows are the map or the reference.</source>
      <translation>Nada en la matriz indica si sus filas son el mapa o la referencia.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>Set {arg.rows} to “map” or “reference”: a wrong guess would swap user's and producer's accuracy.</source>
      <translation>Ponga {arg.rows} en «map» o «reference»: una suposición errónea intercambiaría las exactitudes del usuario y del productor.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/reading.py" />
      <source>The sizes of the map's classes were taken from “{margin}”, beside the matrix.</source>
      <translation>Los tamaños de las clases del mapa se tomaron de «{margin}», junto a la matriz.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/saved.py" />
      <source>The matrix holds “{value}”. Write 0 if that means no sample units.</source>
      <translation>La matriz contiene «{value}». Escriba 0 si significa que no hay unidades de muestreo.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/saved.py" />
      <source>It has {count:,} classes, and the limit is {limit:,}. Merge some.</source>
      <translation>Tiene {count:,} clases, y el límite es {limit:,}. Fusione algunas.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>Row {row} interrupts the matrix. Remove it, or give it a class name.</source>
      <translation>La fila {row} interrumpe la matriz. Elimínela o dele un nombre de clase.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>Row {row} has fewer counts than there are classes. Write 0 where there is none.</source>
      <translation>La fila {row} tiene menos recuentos que clases. Escriba 0 donde no haya ninguno.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>Put the column of class names to the left of all the counts.</source>
      <translation>Ponga la columna de nombres de clase a la izquierda de todos los recuentos.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>The column “{label}” does not identify one class of the rows. Its name may have been truncated, as in a Shapefile. Save the matrix as CSV or GeoPackage.</source>
      <translation>La columna «{label}» no identifica una única clase de las filas. Puede que su nombre se haya truncado, como ocurre en un Shapefile. Guarde la matriz como CSV o GeoPackage.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>The class “{label}” occurs twice on one side of the matrix. Keep one. If this is a list of pairs, call its columns map, reference and count.</source>
      <translation>La clase «{label}» aparece dos veces en un lado de la matriz. Deje una. Si es una lista de pares, llame a sus columnas map, reference y count.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>The row or column “{label}” could be a class or a margin, such as a mean. If it is a class, name it on both sides of the matrix, with counts of 0 where there are none. Otherwise remove it.</source>
      <translation>La fila o columna «{label}» podría ser una clase o un valor marginal, como una media. Si es una clase, nómbrela en ambos lados de la matriz, con recuentos de 0 donde no haya ninguno. Si no, elimínela.</translation>
    </message>
    <message>
      <location filename="../core/tables/matrices/wide.py" />
      <source>“{label}” is on one side of the matrix only, and was read as a class. If it is a margin, remove it.</source>
      <translation>«{label}» está en un solo lado de la matriz, y se leyó como una clase. Si es un valor marginal, elimínelo.</translation>
    </message>
    <message>
      <location filename="../core/tables/recodes.py" />
      <source>Set {arg.recode_from_field} and {arg.recode_to_field} to the recode table's fields for the old label and the new class, among: {fields}.</source>
      <translation>Indique en {arg.recode_from_field} y {arg.recode_to_field} los campos de la tabla de recodificación para la etiqueta original y la clase nueva, entre: {fields}.</translation>
    </message>
    <message>
      <location filename="../core/tables/recodes.py" />
      <source>A recode's side cannot be “{side}”. Write map, reference or both.</source>
      <translation>El lado de una recodificación no puede ser «{side}». Escriba map, reference o both.</translation>
    </message>
    <message>
      <location filename="../core/tables/sheets.py" />
      <source>It is not a table of text, or a quotation mark is not closed ({cause}).</source>
      <translation>No es una tabla de texto, o hay unas comillas sin cerrar ({cause}).</translation>
    </message>
    <message>
      <location filename="../core/tables/sheets.py" />
      <source>Row {row} has {count} values between spaces, but there are {expected} column names. Save the table with commas or tabs.</source>
      <translation>La fila {row} tiene {count} valores separados por espacios, pero hay {expected} nombres de columna. Guarde la tabla con comas o tabuladores.</translation>
    </message>
    <message>
      <location filename="../core/tables/sheets.py" />
      <source>The row “{row}” has more cells than there are column names. Name every column, and put quotation marks around a cell that holds a comma.</source>
      <translation>La fila «{row}» tiene más celdas que nombres de columna. Dé nombre a todas las columnas, y ponga entre comillas las celdas que contengan una coma.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The first row, “{row}”, could be column names or data. Put names such as “class” and “area_ha” in the first row.</source>
      <translation>La primera fila, «{row}», podría contener nombres de columna o datos. Ponga nombres como «class» y «area_ha» en la primera fila.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>It needs a column of classes and a column of their sizes.</source>
      <translation>Necesita una columna de clases y otra con sus tamaños.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The data do not show which field to use. Set {parameter} to one of: {fields}.</source>
      <translation>Los datos no muestran qué campo usar. Indique en {parameter} uno de estos: {fields}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>Each count needs a stratum of its own. These strata repeat: {strata}.</source>
      <translation>Cada recuento necesita su propio estrato. Estos estratos se repiten: {strata}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The field “{field}” must hold whole numbers of points, {limit:,} at most in all.</source>
      <translation>El campo «{field}» debe contener números enteros de puntos, {limit:,} como máximo en total.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>classes from “{key}”, sizes from “{value}”, unit: {unit}</source>
      <translation>clases de «{key}», tamaños de «{value}», unidad: {unit}</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>unknown</source>
      <translation>desconocida</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>It has {count:,} classes or strata, and the limit is {limit:,}.</source>
      <translation>Tiene {count:,} clases o estratos, y el límite es {limit:,}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The size of “{label}” is blank, negative or impossibly large. Give a size, or 0.</source>
      <translation>El tamaño de «{label}» está vacío, es negativo o es demasiado grande para ser real. Indique un tamaño, o 0.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>It holds no size above zero.</source>
      <translation>No contiene ningún tamaño mayor que cero.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The rows of each class repeat one size, as in a table of sample units. They add up to {row_sum:,.10g} over all rows, but to {key_sum:,.10g} with each class counted once. Give a table with one row for each class. A drawn sample needs no {arg.sizes}.</source>
      <translation>Las filas de cada clase repiten un mismo tamaño, como en una tabla de unidades de muestreo. Suman {row_sum:,.10g} con todas las filas, pero {key_sum:,.10g} si cada clase se cuenta una vez. Indique una tabla con una fila por clase. Una muestra extraída con el complemento no necesita {arg.sizes}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>These classes repeat: {keys}. If the rows are alternatives, such as years, filter the table to one. If they are parts of one area, confirm their sum ({row_sum:,.10g}) by setting {arg.total_area} to it in hectares.</source>
      <translation>Estas clases se repiten: {keys}. Si las filas son alternativas, como años, filtre la tabla para dejar una. Si son partes de una misma área, confirme su suma ({row_sum:,.10g}) indicándola en hectáreas en {arg.total_area}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>“{field}” states no unit, so its sizes were read as hectares, {total:,.10g} in all. If they are not, every area is wrong. Set {arg.sizes_unit} to confirm the unit.</source>
      <translation>«{field}» no indica ninguna unidad, así que sus tamaños se leyeron como hectáreas, {total:,.10g} en total. Si no lo son, todas las áreas son erróneas. Indique {arg.sizes_unit} para confirmar la unidad.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>Nothing shows the unit of the sizes in “{field}”, which add up to {total:,.10g}. To get areas, set {arg.sizes_unit} to ha, km2, m2 or acres; or else to cells or share.</source>
      <translation>Nada indica la unidad de los tamaños de «{field}», que suman {total:,.10g}. Para obtener áreas, ponga {arg.sizes_unit} en ha, km2, m2 o acres; si no, en cells o share.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The sizes were read as “{unit}”, although “{field}” states another unit.</source>
      <translation>Los tamaños se leyeron como «{unit}», aunque «{field}» indica otra unidad.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The sizes were read as “{unit}”, as the name of their field, “{field}”, says.</source>
      <translation>Los tamaños se leyeron como «{unit}», según indica el nombre de su campo, «{field}».</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The sizes in “{field}” add up to {total:,.10g} {unit}, which exceeds the surface of the Earth. Set {arg.sizes_unit} to their unit.</source>
      <translation>Los tamaños de «{field}» suman {total:,.10g} {unit}, lo que supera la superficie de la Tierra. Indique su unidad en {arg.sizes_unit}.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The shares add up to {total:g}, not to 1 or 100. Include every class.</source>
      <translation>Las proporciones suman {total:g}, no 1 ni 100. Incluya todas las clases.</translation>
    </message>
    <message>
      <location filename="../core/tables/sizes.py" />
      <source>The sizes add up to {total:g} ha, but the total area is given as {given:g} ha. Set {arg.sizes_unit} to “share” or “cells”, or leave {arg.total_area} empty.</source>
      <translation>Los tamaños suman {total:g} ha, pero el área total indicada es de {given:g} ha. Ponga {arg.sizes_unit} en «share» o «cells», o deje {arg.total_area} vacío.</translation>
    </message>
    <message>
      <location filename="../core/tables/totals.py" />
      <source>The row “{name}” holds {amount:,.10g}, but the other rows add up to {expected:,.10g}. If it is a total, correct or remove it. If it is a class, give it another name.</source>
      <translation>La fila «{name}» contiene {amount:,.10g}, pero las demás filas suman {expected:,.10g}. Si es un total, corríjala o elimínela. Si es una clase, dele otro nombre.</translation>
    </message>
    <message>
      <location filename="../core/tables/totals.py" />
      <source>“{name}” could be a class or a row of totals, and the values do not show which. If it is a class or a site, give it a longer name. Otherwise remove it.</source>
      <translation>«{name}» podría ser una clase o una fila de totales, y los valores no permiten saberlo. Si es una clase o un sitio, dele un nombre más largo. Si no, elimine la fila.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Assess a map (confusion matrix, kappa, areas)</source>
      <translation>Evaluar un mapa (matriz de confusión, kappa, áreas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Compares a map with a labelled sample. Reports the error (confusion) matrix, accuracies, kappa and the error-adjusted area of each class, with confidence intervals.

Needed: the sample, its reference field, and the map. For a plain table, choose the map class field in place of the map, and add a table of class sizes to get areas.

A sample made by “Draw a sample” stores its design. Another sample is weighted by the areas of the map's classes, if its locations are those of a random, systematic or stratified sample of this map. If yours was stratified by something else, give those strata under the advanced parameters. If each plot has several points, choose the plot field there.

The sample may be validation polygons. Their cells are counted by their centres, but each polygon is one sample unit, since its cells are not independent.

The sample must be independent of the map. Give the training data under the advanced parameters, and any sample unit that overlaps them is left out.

Codes and names are matched through the map's legend. A recode table matches the rest, and can merge or drop classes.</source>
      <translation>Compara un mapa con una muestra etiquetada. Da la matriz de error (de confusión), las exactitudes, kappa y el área ajustada por el error de cada clase, con intervalos de confianza.

Se necesitan: la muestra, su campo de referencia y el mapa. Con una tabla sin geometría, elija el campo de clase del mapa en lugar del mapa, y añada una tabla de tamaños de las clases para obtener áreas.

Una muestra creada con «Extraer una muestra» guarda su diseño. Cualquier otra se pondera por las áreas de las clases del mapa, si sus ubicaciones son las de una muestra aleatoria, sistemática o estratificada de este mapa. Si la suya se estratificó de otro modo, indique esos estratos en los parámetros avanzados. Si cada parcela tiene varios puntos, elija allí el campo de parcela.

La muestra puede constar de polígonos de validación. Sus celdas se cuentan por su centro, pero cada polígono es una sola unidad de muestreo, porque sus celdas no son independientes.

La muestra debe ser independiente del mapa. Indique los datos de entrenamiento en los parámetros avanzados, y se excluirá toda unidad de muestreo que se superponga a ellos.

Los códigos y los nombres se emparejan mediante la leyenda del mapa. Una tabla de recodificación empareja el resto, y puede unir o descartar clases.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Map class field, in place of reading the map</source>
      <translation>Campo de clase del mapa, en vez de leer el mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Assessed sample</source>
      <translation>Muestra evaluada</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Assess a continuous map (RMSE, bias, R²)</source>
      <translation>Evaluar un mapa continuo (RMSE, sesgo, R²)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Compares a map of biomass, height, canopy cover or another measurement with field plots. Gives bias, MAE, RMSE and R² with confidence intervals, the map's mean and total beside the sample's estimate, and the error in each range of values.

Needed: the sample, its field of measured values, and either the raster or a field of predicted values in the same unit. A plot that is a polygon gets the mean of the cells within it.

A sample made by “Draw a sample” stores its design. For another stratified sample, give its strata or weights. With neither, the sample is tested against the map, and weighted only if it passes as a simple random one.

With class breaks, the report adds the error matrix of those classes, and weighted kappa.</source>
      <translation>Compara un mapa de biomasa, altura, cobertura de dosel u otra medida con parcelas de campo. Da el sesgo, el MAE, el RMSE y R² con intervalos de confianza, la media y el total del mapa junto a la estimación de la muestra, y el error en cada rango de valores.

Se necesitan: la muestra, su campo de valores medidos, y el ráster o un campo de valores predichos en la misma unidad. Una parcela que es un polígono recibe la media de las celdas que contiene.

Una muestra creada con «Extraer una muestra» guarda su diseño. Para otra muestra estratificada, indique sus estratos o sus pesos. Sin ellos, la muestra se contrasta con el mapa, y solo se pondera si resulta compatible con una aleatoria simple.

Con cortes de clase, el informe añade la matriz de error de esas clases y el kappa ponderado.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Sample (points, polygons or a table)</source>
      <translation>Muestra (puntos, polígonos o una tabla)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Reference field</source>
      <translation>Campo de referencia</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>The measured value of each sample unit. If empty, the field “reference” is used.</source>
      <translation>El valor medido de cada unidad de muestreo. Si está vacío, se usa el campo «reference».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Map (continuous raster)</source>
      <translation>Mapa (ráster continuo)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Predicted field, in place of a map</source>
      <translation>Campo de predicción, en lugar de un mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Unit of the values, such as t/ha</source>
      <translation>Unidad de los valores, como t/ha</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>It only labels the report. Nothing is converted.</source>
      <translation>Solo sirve para rotular el informe. No se convierte nada.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Class breaks (comma-separated)</source>
      <translation>Cortes de clase (separados por comas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Such as 50, 100, 200. A value at a break belongs to the class above it.</source>
      <translation>Por ejemplo, 50, 100, 200. Un valor igual a un corte pertenece a la clase superior.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Study area</source>
      <translation>Área de estudio</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>“auto” uses the design that the sample stores, or the strata or weights given. Failing that it assumes a simple random sample, if that passes a check against the map. “simple” (random or systematic) and “stratified” declare the design.</source>
      <translation>«auto» usa el diseño que guarda la muestra, o los estratos o pesos indicados. En su defecto, supone una muestra aleatoria simple, si eso supera una comprobación con el mapa. «simple» (aleatorio o sistemático) y «stratified» declaran el diseño.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Band of a raster map</source>
      <translation>Banda de un mapa ráster</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Values that mean no data (comma-separated)</source>
      <translation>Valores que significan sin datos (separados por comas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>They are left out of both the map and the reference, as -9999 should be.</source>
      <translation>Se excluyen tanto del mapa como de la referencia, como debe hacerse con -9999.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Errors, means and totals</source>
      <translation>Errores, medias y totales</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Sample with its errors</source>
      <translation>Muestra con sus errores</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesscontinuous.py" />
      <source>Predicted field</source>
      <translation>Campo de predicción</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Assess an error matrix (confusion matrix, kappa)</source>
      <translation>Evaluar una matriz de error (matriz de confusión, kappa)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Makes the full accuracy report from an error matrix (confusion matrix) that you already have.

Needed: one matrix. Choose a CSV, TSV, XLSX or ODS file, or the output of GRASS r.kappa, Orfeo ToolBox or ArcGIS, or paste the matrix. Titles, totals and accuracies around it are understood. So is a list with the columns map, reference and count. The cells must be numbers of sample units, not percentages.

If the matrix does not say whether its rows are the map or the reference, you are asked, because a wrong guess would swap user's and producer's accuracy.

Add a table of the mapped size of each class to get areas, and accuracies weighted by area. A stratified sample needs them.</source>
      <translation>Genera el informe de exactitud completo a partir de una matriz de error (matriz de confusión) que usted ya tiene.

Se necesita: una matriz. Elija un archivo CSV, TSV, XLSX u ODS, o la salida de GRASS r.kappa, Orfeo ToolBox o ArcGIS, o pegue la matriz. Se reconocen los títulos, totales y exactitudes que la rodean, y también una lista con las columnas map, reference y count. Las celdas deben ser números de unidades de muestreo, no porcentajes.

Si la matriz no indica si sus filas son el mapa o la referencia, se le pregunta, porque una suposición errónea intercambiaría las exactitudes del usuario y del productor.

Añada una tabla con el tamaño de cada clase en el mapa para obtener áreas y exactitudes ponderadas por área. Una muestra estratificada las necesita.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>the map</source>
      <translation>el mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>the reference</source>
      <translation>la referencia</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Error matrix</source>
      <translation>Matriz de error</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Its rows, as given</source>
      <translation>Sus filas, en el original</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Sizes</source>
      <translation>Tamaños</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Fields of the sizes</source>
      <translation>Campos de la tabla de tamaños</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assessmatrix.py" />
      <source>Recode table</source>
      <translation>Tabla de recodificación</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Assess a presence model (ROC, AUC, TSS)</source>
      <translation>Evaluar un modelo de presencia (ROC, AUC, TSS)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Tests a habitat or other presence model. Against absences it gives sensitivity, specificity, TSS, kappa and predictive powers, and for scores AUC, precision and calibration. Against background points, which it can draw from the map, it gives presence-background AUC, the Boyce index, and omission with its test.

Needed: the sample, its reference field or a background, and the model. That is a binary map, a suitability raster on any scale, or a field of scores. A higher score must mean presence, which is predicted at or above the threshold. If you give no threshold, one is chosen on the sample, and the statistics at it are optimistic; a fold field gives cross-validated ones.

With a map, the report also estimates the true area of presence, but only for a probability sample: one that stores its design, or whose design you declare. Presence records, background points and case-control samples give no area.

For several models, use “Compare presence models”.</source>
      <translation>Evalúa un modelo de hábitat u otro modelo de presencia. Con ausencias da la sensibilidad, la especificidad, el TSS, kappa y los valores predictivos y, con puntuaciones, el AUC, la precisión y la calibración. Con puntos de fondo, que puede extraer del mapa, da el AUC de presencia-fondo, el índice de Boyce, y la omisión con su prueba.

Se necesitan: la muestra, su campo de referencia o un fondo, y el modelo. Este es un mapa binario, un ráster de idoneidad en cualquier escala o un campo de puntuaciones. Una puntuación más alta debe significar presencia, que se predice en el umbral o por encima de él. Si no indica un umbral, se elige uno con la muestra, y los estadísticos en ese umbral son optimistas; un campo de pliegue los da con validación cruzada.

Con un mapa, el informe también estima el área real de presencia, pero solo para una muestra probabilística: una que guarde su diseño, o cuyo diseño usted declare. Los registros de presencia, los puntos de fondo y las muestras de casos y controles no dan ningún área.

Para varios modelos, use «Comparar modelos de presencia».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Score field, in place of a map</source>
      <translation>Campo de puntuación, en vez de un mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Threshold (chosen if empty)</source>
      <translation>Umbral (se elige si está vacío)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Map classes that mean presence, if not the same</source>
      <translation>Clases del mapa que significan presencia, si son otras</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Statistics at every threshold</source>
      <translation>Estadísticos en cada umbral</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Statistics of each fold</source>
      <translation>Estadísticos de cada pliegue</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Presence at the threshold</source>
      <translation>Presencia según el umbral</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Threshold used</source>
      <translation>Umbral usado</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Estimated area of presence (ha)</source>
      <translation>Área estimada de presencia (ha)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Give the model either as a map or as a field of scores.</source>
      <translation>Indique el modelo como mapa o bien como campo de puntuaciones.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Background points give no error matrix. Leave {output} empty.</source>
      <translation>Los puntos de fondo no dan una matriz de error. Deje vacío {output}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>Score field</source>
      <translation>Campo de puntuación</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>“{layer}” has {count} bands, and the first was assessed. Set {arg.band} for another, or compare them all with “Compare presence models” (comparemodels).</source>
      <translation>«{layer}» tiene {count} bandas, y se evaluó la primera. Indique {arg.band} para evaluar otra, o compárelas todas con «Comparar modelos de presencia» (comparemodels).</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assesspresence.py" />
      <source>A binary map is made only from a raster of scores. Leave it empty.</source>
      <translation>Un mapa binario solo se crea a partir de un ráster de puntuaciones. Déjelo vacío.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/base.py" />
      <source>Sampling</source>
      <translation>Muestreo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/base.py" />
      <source>Comparison</source>
      <translation>Comparación</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/base.py" />
      <source>Help</source>
      <translation>Ayuda</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/base.py" />
      <source>Thematic Accuracy needs the Python package scipy, which this QGIS lacks. Windows: run OSGeo4W Setup and add python3-scipy. Debian or Ubuntu: sudo apt install python3-scipy. Conda: conda install scipy. Elsewhere: run 'python3 -m pip install scipy' with the Python of QGIS. Then restart QGIS.</source>
      <translation>Thematic Accuracy necesita el paquete de Python scipy, que falta en este QGIS. Windows: ejecute OSGeo4W Setup y añada python3-scipy. Debian o Ubuntu: sudo apt install python3-scipy. Conda: conda install scipy. En otros sistemas: ejecute 'python3 -m pip install scipy' con el Python de QGIS. Después reinicie QGIS.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classareas.py" />
      <source>Measures how much of each class a raster or polygon map shows, as ground area in any CRS. Cells with no data and ignored values are left out, and overlapping polygons count once.

Needed: the map. A study area keeps the cells whose centres lie in it, and clips polygons. Values to ignore can be codes or names from the map's legend.

The table can serve as the class sizes of the other algorithms. These are the areas as mapped, errors included: to estimate the true areas, assess the map with a sample.</source>
      <translation>Mide cuánto hay de cada clase en un mapa ráster o de polígonos, como área sobre el terreno en cualquier SRC. Se excluyen las celdas sin datos y los valores ignorados, y los polígonos superpuestos cuentan una vez.

Se necesita: el mapa. Un área de estudio conserva las celdas cuyo centro cae en ella, y recorta los polígonos. Los valores que se ignoran pueden ser códigos o nombres de la leyenda del mapa.

La tabla sirve como tamaños de las clases en los demás algoritmos. Son las áreas según el mapa, errores incluidos: para estimar las áreas reales, evalúe el mapa con una muestra.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classareas.py" />
      <source>Choose a map to measure.</source>
      <translation>Elija un mapa para medir.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classareas.py" />
      <source>Ignored values</source>
      <translation>Valores ignorados</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Compare analyses (kappa and area tests)</source>
      <translation>Comparar análisis (pruebas de kappa y de área)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Tests whether the areas and the kappas of two or more analyses differ.

Needed: the results files (JSON) of earlier assessments or area estimations. Areas are compared for each class, region and field that two files share, as the later file minus the earlier. Or type a label, a kappa and its variance for each analysis, such as from a paper.

The tests assume that each analysis has its own sample. For several maps on one sample, use “Compare maps”; for several dates, “Estimate areas”.</source>
      <translation>Comprueba si las áreas y los kappas de dos o más análisis difieren.

Se necesitan: los archivos de resultados (JSON) de evaluaciones o estimaciones de áreas anteriores. Las áreas se comparan para cada clase, región y campo que compartan dos archivos, como el archivo posterior menos el anterior. O escriba para cada análisis una etiqueta, un kappa y su varianza, por ejemplo los de un artículo.

Las pruebas suponen que cada análisis tiene su propia muestra. Para varios mapas con una misma muestra, use «Comparar mapas»; para varias fechas, «Estimar áreas».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Results files</source>
      <translation>Archivos de resultados</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Label</source>
      <translation>Etiqueta</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Analyses, typed</source>
      <translation>Análisis escritos a mano</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Names for the results files (comma-separated)</source>
      <translation>Nombres de los archivos de resultados (separados por comas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Test of each pair</source>
      <translation>Prueba de cada par</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Differences in area</source>
      <translation>Diferencias de área</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Statistics side by side</source>
      <translation>Estadísticos lado a lado</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Common kappa</source>
      <translation>Kappa común</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>Chi-square for equal kappas</source>
      <translation>Chi cuadrado de igualdad de kappas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>P value for equal kappas</source>
      <translation>Valor P de igualdad de kappas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareanalyses.py" />
      <source>“{file}” cannot be read: {reason}.</source>
      <translation>No se puede leer «{file}»: {reason}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Compare interpreters (agreement, kappa)</source>
      <translation>Comparar intérpretes (concordancia, kappa)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Measures how far interpreters agree on the same sample units, overall, in pairs and on each class.

Needed: the sample, and a label field for each interpreter; blanks are allowed. For a table with a row for each unit and interpreter, as Collect Earth Online exports it, choose the one label field, and say which fields identify the unit and the interpreter if they are not found. Of an interpreter's repeated labels for a unit, the latest counts.

The output has each unit once, with its majority label, which is blank for a tie, and marks the disputed units.

The result of “Import labels” needs no label fields. The report gives each interpreter's agreement and time per unit, and, for a sample that stores its design, how far the disputed units could move the area of each class.</source>
      <translation>Mide cuánto concuerdan los intérpretes en las mismas unidades de muestreo: en conjunto, por pares y en cada clase.

Se necesitan: la muestra y un campo de etiquetas por intérprete; se admiten valores vacíos. En una tabla con una fila por unidad e intérprete, como la que exporta Collect Earth Online, elija el único campo de etiquetas e indique qué campos identifican la unidad y el intérprete si no se detectan. Si un intérprete etiquetó varias veces una unidad, cuenta la etiqueta más reciente.

La salida tiene cada unidad una vez, con su etiqueta mayoritaria, vacía en caso de empate, y marca las unidades con desacuerdo.

El resultado de «Importar etiquetas» no necesita campos de etiquetas. El informe da la concordancia y el tiempo por unidad de cada intérprete y, para una muestra que guarda su diseño, cuánto podrían alterar las unidades con desacuerdo el área de cada clase.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Label fields</source>
      <translation>Campos de etiquetas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Interpreter field, if each label has its own row</source>
      <translation>Campo de intérprete, si cada etiqueta tiene su fila</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Fields that identify a sample unit in such rows</source>
      <translation>Campos que identifican una unidad de muestreo en esas filas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Plot field</source>
      <translation>Campo de parcela</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Points with the same value are one plot in the standard errors. Default: plotid.</source>
      <translation>Los puntos con el mismo valor son una sola parcela en los errores estándar. Por defecto: plotid.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Map whose legend names the classes</source>
      <translation>Mapa cuya leyenda da nombre a las clases</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Agreement of each interpreter</source>
      <translation>Concordancia de cada intérprete</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Agreement of each pair</source>
      <translation>Concordancia de cada par</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Agreement on each class</source>
      <translation>Concordancia en cada clase</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Majority labels</source>
      <translation>Etiquetas mayoritarias</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Agreement between two labels (0 to 1)</source>
      <translation>Concordancia entre dos etiquetas (0 a 1)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Disputed sample units</source>
      <translation>Unidades de muestreo con desacuerdo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Choose a different label field for each interpreter, or one label field with an interpreter field.</source>
      <translation>Elija un campo de etiquetas distinto para cada intérprete, o un campo de etiquetas y un campo de intérprete.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Choose more label fields, or the field that names the interpreter.</source>
      <translation>Elija más campos de etiquetas, o el campo que identifica al intérprete.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Choose the fields that identify a sample unit.</source>
      <translation>Elija los campos que identifican una unidad de muestreo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Interpreter field</source>
      <translation>Campo de intérprete</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compareinterpreters.py" />
      <source>Id fields</source>
      <translation>Campos de identificador</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Compare maps (same sample, McNemar test)</source>
      <translation>Comparar mapas (misma muestra, prueba de McNemar)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Tests which of two or more maps is the most accurate, on one labelled sample.

Needed: the sample, its reference field, and the maps or the fields that hold their classes. Only the sample units that every map can use count. All maps share one design: the one that the sample stores, or the strata given, or else the classes of the first map. So if the sample was stratified by one of the maps, put that map first.

The sample may be validation polygons. Their cells are counted, but each polygon is one sample unit in the test.

The output layer shows where each map is right. For maps of scores, use “Compare presence models” (comparemodels).</source>
      <translation>Comprueba cuál de dos o más mapas es el más exacto, con una misma muestra etiquetada.

Se necesitan: la muestra, su campo de referencia, y los mapas o los campos que contienen sus clases. Solo cuentan las unidades de muestreo que todos los mapas pueden usar. Todos comparten un diseño: el que guarda la muestra, los estratos indicados o, en su defecto, las clases del primer mapa. Por eso, si la muestra se estratificó por uno de los mapas, póngalo primero.

La muestra puede constar de polígonos de validación. Se cuentan sus celdas, pero cada polígono es una sola unidad de muestreo en la prueba.

La capa de salida indica dónde acierta cada mapa. Para mapas de puntuaciones, use «Comparar modelos de presencia» (comparemodels).</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Maps (rasters or polygons)</source>
      <translation>Mapas (ráster o de polígonos)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Map class fields, in place of maps</source>
      <translation>Campos de clase de los mapas, en vez de mapas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Class fields of polygon maps (comma-separated)</source>
      <translation>Campos de clase de los mapas de polígonos (separados por comas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>One for all the polygon maps, or one for each.</source>
      <translation>Uno para todos los mapas de polígonos, o uno para cada mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Band of raster maps</source>
      <translation>Banda de los mapas ráster</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Names for the maps (comma-separated)</source>
      <translation>Nombres de los mapas (separados por comas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Correct maps at each sample unit</source>
      <translation>Mapas que aciertan en cada unidad de muestreo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>First map's accuracy minus the second's</source>
      <translation>Exactitud del primer mapa menos la del segundo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Adjusted P value of that difference</source>
      <translation>Valor P ajustado de esa diferencia</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Most accurate map, counting from 1</source>
      <translation>Mapa más exacto, contando desde 1</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemaps.py" />
      <source>Map {number}</source>
      <translation>Mapa {number}</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Compare presence models (ROC, DeLong test)</source>
      <translation>Comparar modelos de presencia (ROC, prueba de DeLong)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Tests which of two or more habitat or other presence models ranks the presences of one sample best: DeLong's paired test of their AUCs, their ROC curves overlaid, and TSS, the Boyce index and the rest side by side.

Needed: the sample, its reference field or a background, and the models. Each is a suitability raster, a band of one, or a field of scores. Their scales may differ, as Maxent's 0 to 1 and biomod2's 0 to 1000 do. Only the points that every model scores count.

The sample needs absences or background points. For maps of classes, use “Compare maps”.</source>
      <translation>Comprueba cuál de dos o más modelos de hábitat u otros modelos de presencia ordena mejor las presencias de una misma muestra: la prueba pareada de DeLong de sus AUC, sus curvas ROC superpuestas, y una comparación del TSS, el índice de Boyce y los demás estadísticos.

Se necesitan: la muestra, su campo de referencia o un fondo, y los modelos. Cada uno es un ráster de idoneidad, una de sus bandas o un campo de puntuaciones. Sus escalas pueden diferir, como la de 0 a 1 de Maxent y la de 0 a 1000 de biomod2. Solo cuentan los puntos que todos los modelos puntúan.

La muestra necesita ausencias o puntos de fondo. Para mapas de clases, use «Comparar mapas».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Suitability rasters</source>
      <translation>Rásteres de idoneidad</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Each band is a model.</source>
      <translation>Cada banda es un modelo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Score fields, in place of rasters</source>
      <translation>Campos de puntuaciones, en lugar de rásteres</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Thresholds (chosen if empty)</source>
      <translation>Umbrales (se eligen si está vacío)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>One for all the models, or one for each on its own scale, comma-separated.</source>
      <translation>Uno para todos los modelos, o uno para cada uno en su propia escala, separados por comas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Bands (comma-separated; all if empty)</source>
      <translation>Bandas (separadas por comas; todas si está vacío)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Names for the models (comma-separated)</source>
      <translation>Nombres de los modelos (separados por comas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Rows with the same value, such as the points of a plot, are one sample unit.</source>
      <translation>Las filas con el mismo valor, como los puntos de una parcela, son una sola unidad de muestreo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>First model's AUC minus the second's</source>
      <translation>AUC del primer modelo menos el del segundo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Model with the highest AUC, counting from 1</source>
      <translation>Modelo con el mayor AUC, contando desde 1</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>Model {number}</source>
      <translation>Modelo {number}</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>One of {arg.maps} cannot be opened as a raster. Check its file.</source>
      <translation>Una capa de {arg.maps} no se puede abrir como ráster. Revise su archivo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/comparemodels.py" />
      <source>{parameter} must be numbers, separated by commas; got “{value}”.</source>
      <translation>{parameter} debe contener números separados por comas; se recibió «{value}».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Compare a map with a complete reference (cross-tabulation)</source>
      <translation>Comparar un mapa con una referencia completa (tabulación cruzada)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Compares a map with a reference map wherever both have a class, and reports the error matrix, the accuracies and the kinds of disagreement. Either may be a raster or polygons. Nothing is sampled, so there are no confidence intervals.

Needed: the map and the reference. Where grids or CRSs differ, the coarser raster is aligned on the finer one by nearest neighbour. A cell belongs to the polygon that holds its centre. Two polygon layers are intersected exactly.

If your reference polygons are a sample of the map, use “Assess a map”, which estimates the whole map from them.</source>
      <translation>Compara un mapa con un mapa de referencia allí donde ambos tienen clase, e informa de la matriz de error, las exactitudes y los tipos de desacuerdo. Cada uno puede ser ráster o de polígonos. No hay muestreo, así que no hay intervalos de confianza.

Se necesitan: el mapa y la referencia. Si las cuadrículas o los SRC difieren, el ráster de menor resolución se alinea con el de mayor resolución por vecino más próximo. Una celda pertenece al polígono que contiene su centro. Dos capas de polígonos se intersecan de forma exacta.

Si sus polígonos de referencia son una muestra del mapa, use «Evaluar un mapa», que estima a partir de ellos el mapa completo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Reference (raster or polygons)</source>
      <translation>Referencia (ráster o polígonos)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Disagreement raster</source>
      <translation>Ráster de desacuerdo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Choose both the map and the reference.</source>
      <translation>Elija tanto el mapa como la referencia.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>{map} against {reference}</source>
      <translation>{map} frente a {reference}</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Reference map</source>
      <translation>Mapa de referencia</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Agree</source>
      <translation>Coinciden</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/crosstabulate.py" />
      <source>Disagree</source>
      <translation>Discrepan</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Draw a sample (stratified, random, systematic)</source>
      <translation>Extraer una muestra (estratificada, aleatoria, sistemática)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Draws random points on a raster or polygon map, in a study area or extent, or along lines. By default the map's classes are the strata, and each gets enough points to be assessed.

Needed: the map or area, and a total or the table from “Plan the sample size”.

Give a target class to get the best estimate of that class's area. On a raster this puts more points at the class's edges, where errors gather. Substrata by edge density do the same for all classes. Give regions to draw in each class of each region.

The points store their design in their fields. Fill in “reference”, in the order of “sample_id”, and “Assess a map” needs nothing more. They are spread evenly at every stage of that order, so you may stop early. The same seed draws the same sample.</source>
      <translation>Extrae puntos al azar en un mapa ráster o de polígonos, en un área de estudio o una extensión, o a lo largo de líneas. De forma predeterminada, los estratos son las clases del mapa, y cada uno recibe puntos suficientes para evaluarlo.

Se necesita: el mapa o el área, y un total o la tabla de «Planificar el tamaño de la muestra».

Indique una clase objetivo para obtener la mejor estimación de su área. En un ráster, esto pone más puntos en los bordes de la clase, donde se concentran los errores. Los subestratos por densidad de bordes hacen lo mismo para todas las clases. Indique regiones para extraer en cada clase de cada región.

Los puntos guardan su diseño en sus campos. Rellene «reference», en el orden de «sample_id», y «Evaluar un mapa» no necesitará nada más. Están repartidos uniformemente en cada etapa de ese orden, así que puede parar antes de terminar. La misma semilla extrae la misma muestra.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Total number of points</source>
      <translation>Número total de puntos</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Points requested and drawn in each stratum</source>
      <translation>Puntos solicitados y extraídos en cada estrato</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Points drawn</source>
      <translation>Puntos extraídos</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Points that could not be drawn</source>
      <translation>Puntos que no se pudieron extraer</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Seed used</source>
      <translation>Semilla usada</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/drawsample.py" />
      <source>Points drawn: {count:,}. The seed was {seed}.</source>
      <translation>Puntos extraídos: {count:,}. La semilla fue {seed}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Estimate areas (stratified estimator, change)</source>
      <translation>Estimar áreas (estimador estratificado, cambio)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Estimates the area of each class from a labelled sample, by region and period, with standard errors, confidence intervals and margins of error in per cent.

Needed: the sample, and a reference field for each period or variable. No map is needed: a sample made by “Draw a sample” stores its design. For another sample, give its stratum field and a table of sizes, the map that it was drawn from, or a field of weights.

A value may be a class, or the fraction or per cent of the unit that is covered. If each plot has several points, choose the plot field.

With several fields, the change between them is estimated on the same units. With a table of factors, such as tonnes of CO₂ per hectare, their total is estimated too.</source>
      <translation>Estima el área de cada clase a partir de una muestra etiquetada, por región y periodo, con errores estándar, intervalos de confianza y márgenes de error en porcentaje.

Se necesitan: la muestra y un campo de referencia por periodo o variable. No hace falta un mapa: una muestra creada con «Extraer una muestra» guarda su diseño. Para otra muestra, indique su campo de estrato y una tabla de tamaños, el mapa del que se extrajo, o un campo de pesos.

Un valor puede ser una clase, o la fracción o el porcentaje cubierto de la unidad. Si cada parcela tiene varios puntos, elija el campo de parcela.

Con varios campos, el cambio entre ellos se estima en las mismas unidades. Con una tabla de factores, como toneladas de CO₂ por hectárea, también se estima su total.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Reference fields</source>
      <translation>Campos de referencia</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>One for each period or variable, in order. If empty, the field “reference”.</source>
      <translation>Uno por periodo o variable, en orden. Si está vacío, el campo «reference».</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Periods (comma-separated)</source>
      <translation>Periodos (separados por comas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>One for each field: a date such as 2020, or a span such as 2015-2020, which lasts 5 years. They give the areas and changes per year.</source>
      <translation>Uno por campo: una fecha como 2020, o un lapso como 2015-2020, que dura 5 años. Dan las áreas y los cambios por año.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Table of factors per hectare</source>
      <translation>Tabla de factores por hectárea</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>A row for each class, with its value per hectare and optionally that value's SE.</source>
      <translation>Una fila por clase, con su valor por hectárea y, opcionalmente, el EE de ese valor.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Class field of the factors</source>
      <translation>Campo de clase de los factores</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Value field of the factors</source>
      <translation>Campo de valor de los factores</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Standard error field of the factors</source>
      <translation>Campo de error estándar de los factores</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Auxiliary raster</source>
      <translation>Ráster auxiliar</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Turns on the regression estimator, which is more precise but slightly biased.</source>
      <translation>Activa el estimador de regresión, que es más preciso, pero ligeramente sesgado.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Auxiliary field of the sample</source>
      <translation>Campo auxiliar de la muestra</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Auxiliary mean field of the sizes</source>
      <translation>Campo de media auxiliar de la tabla de tamaños</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Area by class, region and period</source>
      <translation>Área por clase, región y periodo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Change between periods</source>
      <translation>Cambio entre periodos</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Transitions between classes</source>
      <translation>Transiciones entre clases</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Totals of the factors</source>
      <translation>Totales de los factores</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Factors</source>
      <translation>Factores</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Choose the field that holds the auxiliary value of each unit.</source>
      <translation>Elija el campo que contiene el valor auxiliar de cada unidad.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>“{layer}” has data in only {share:.0%} of a stratum. Fill its gaps.</source>
      <translation>«{layer}» solo tiene datos en el {share:.0%} de un estrato. Rellene sus huecos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/estimatearea.py" />
      <source>Choose the fields that hold the true class or fraction.</source>
      <translation>Elija los campos que contienen la clase o la fracción verdadera.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Create example data</source>
      <translation>Crear datos de ejemplo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Writes a synthetic valley on which to try the other tools. Nothing in it is real.
Map A and map B are alternative maps of six classes, of which forest loss is rare. The truth lets you check any estimate, and the image is for practice in labelling. The suitability surface is the modelled probability of finding an imaginary bird.
The 500 sample units are stratified by map A and store their design. Their labels are generated: “reference” is the true class; “interp_a”, “interp_b” and “interp_c” imitate three interpreters; “present” is 1 where the bird was found.
For estimating areas, “cover_2015” and “cover_2025” are the true classes in two periods, “forest_pct” is the per cent of forest in the surrounding hectare, and “district” names one of three regions. The plots are a separate simple random sample: 200 plots of 25 points each, identified by “plot_id”.
The validation polygons are pure patches of each class, as a student would draw them. The occurrences are presence-only records of the bird, in five folds, and suitability B is a weaker model, from 0 to 1000. The biomass map goes with the field plots, whose “biomass” is the true value in t/ha.
No file is replaced. If the folder has files of the same names, the example goes in a new folder inside it.</source>
      <translation>Genera un valle sintético con el que probar las demás herramientas. Nada en él es real.
El mapa A y el mapa B son mapas alternativos de seis clases, de las que la pérdida de bosque es rara. La verdad terreno permite comprobar cualquier estimación, y la imagen sirve para practicar el etiquetado. La superficie de idoneidad es la probabilidad modelada de encontrar un ave imaginaria.
Las 500 unidades de muestreo están estratificadas por el mapa A y llevan su diseño. Sus etiquetas son generadas: «reference» es la clase verdadera; «interp_a», «interp_b» e «interp_c» imitan a tres intérpretes; «present» vale 1 donde se encontró el ave.
Para estimar áreas, «cover_2015» y «cover_2025» son las clases verdaderas en dos periodos, «forest_pct» es el porcentaje de bosque en la hectárea circundante, y «district» nombra una de tres regiones. Las parcelas son una muestra aleatoria simple aparte: 200 parcelas de 25 puntos cada una, identificadas por «plot_id».
Los polígonos de validación son manchas puras de cada clase, como las dibujaría un estudiante. Las ocurrencias son registros de solo presencia del ave, en cinco pliegues, y la idoneidad B es un modelo más débil, de 0 a 1000. El mapa de biomasa acompaña a las parcelas de campo, cuyo campo «biomass» es el valor verdadero en t/ha.
No se reemplaza ningún archivo. Si la carpeta tiene archivos con los mismos nombres, el ejemplo se guarda en una subcarpeta nueva.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Add the layers to the project</source>
      <translation>Añadir las capas al proyecto</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Folder</source>
      <translation>Carpeta</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Sample (synthetic)</source>
      <translation>Muestra (sintética)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Map A (synthetic)</source>
      <translation>Mapa A (sintético)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Map B (synthetic)</source>
      <translation>Mapa B (sintético)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Truth (synthetic)</source>
      <translation>Verdad terreno (sintética)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Suitability (synthetic)</source>
      <translation>Idoneidad (sintética)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Image (synthetic)</source>
      <translation>Imagen (sintética)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Truth in 2015 (synthetic)</source>
      <translation>Verdad terreno en 2015 (sintética)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Regions (synthetic)</source>
      <translation>Regiones (sintéticas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Plots (synthetic)</source>
      <translation>Parcelas (sintéticas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Validation polygons (synthetic)</source>
      <translation>Polígonos de validación (sintéticos)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Occurrences (synthetic)</source>
      <translation>Ocurrencias (sintéticas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Suitability B (synthetic)</source>
      <translation>Idoneidad B (sintética)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Biomass (synthetic)</source>
      <translation>Biomasa (sintética)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exampledata.py" />
      <source>Field plots (synthetic)</source>
      <translation>Parcelas de campo (sintéticas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Export a sample for labelling</source>
      <translation>Exportar una muestra para etiquetar</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Writes a blind package for each interpreter: it has the ids and locations of the sample units, but no map class or stratum. The formats are a GeoPackage with a form for QGIS and QField (gpkg), KML for Google Earth (kml), and the plot and sample files of Collect Earth Online (ceo).

Needed: the sample and a folder. The units are shared evenly and at random. The overlap is the share of them that a second interpreter labels too. For Collect Earth Online, give the interpreters' e-mail addresses to get one project that assigns the plots.

With a plot grid of 5, each unit is a square plot of 5 x 5 sub-points, by default the size of the map's cell.

Keep the sample: “Import labels” joins the returned files to it.</source>
      <translation>Genera un paquete a ciegas para cada intérprete: contiene los identificadores y las ubicaciones de las unidades de muestreo, pero no la clase del mapa ni el estrato. Los formatos son un GeoPackage con un formulario para QGIS y QField (gpkg), KML para Google Earth (kml), y los archivos de parcelas y de puntos de Collect Earth Online (ceo).

Se necesitan: la muestra y una carpeta. Las unidades se reparten por igual y al azar. El solapamiento es la proporción de ellas que también etiqueta un segundo intérprete. Para Collect Earth Online, indique las direcciones de correo electrónico de los intérpretes para obtener un solo proyecto que asigne las parcelas.

Con una cuadrícula de parcela de 5, cada unidad es una parcela cuadrada de 5 x 5 subpuntos, de forma predeterminada del tamaño de la celda del mapa.

Conserve la muestra: «Importar etiquetas» une a ella los archivos devueltos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Format</source>
      <translation>Formato</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Interpreters (comma-separated)</source>
      <translation>Intérpretes (separados por comas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Units labelled twice (%)</source>
      <translation>Unidades etiquetadas dos veces (%)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Sub-points along a plot's side</source>
      <translation>Subpuntos por lado de la parcela</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Side of a plot in metres (the map's cell if empty)</source>
      <translation>Lado de la parcela en metros (la celda del mapa si está vacío)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Folder for the packages</source>
      <translation>Carpeta para los paquetes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Sample with assignments</source>
      <translation>Muestra con asignaciones</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Packages</source>
      <translation>Paquetes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Units exported: {count:,}, of which {shared:,} go to two interpreters. The seed was {seed}. The classes are: {classes}.</source>
      <translation>Unidades exportadas: {count:,}, de las que {shared:,} van a dos intérpretes. La semilla fue {seed}. Las clases son: {classes}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>Its file {file} holds answers. Choose another folder.</source>
      <translation>Su archivo {file} contiene respuestas. Elija otra carpeta.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>{arg.samples} has plots already, of {size} x {size} sub-points. Clear {arg.plot_size}, and set {arg.plot_grid} to {size}.</source>
      <translation>{arg.samples} ya tiene parcelas, de {size} x {size} subpuntos. Deje {arg.plot_size} vacío, y ponga {arg.plot_grid} en {size}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/exportsample.py" />
      <source>The sample stores no cell size. Set {arg.plot_size}, in metres.</source>
      <translation>La muestra no guarda el tamaño de celda. Indique {arg.plot_size}, en metros.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Import labels</source>
      <translation>Importar etiquetas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Joins the files that interpreters return to the sample, by id, and checks their locations. It reads GeoPackages, KML and KMZ files, tables, and both downloads of Collect Earth Online. Files of another sample are refused.

Needed: the sample and the returned files. The result keeps the design and every interpreter's answer. “reference” is set where more than half of the labels agree. The other units are marked “disputed”: adjudicate them in the labelling panel before you assess the map. A flagged unit is nonresponse.

To import more files later, choose the last result as the sample. Its labels and adjudications are kept.</source>
      <translation>Une a la muestra, por identificador, los archivos que devuelven los intérpretes, y comprueba sus ubicaciones. Lee GeoPackages, archivos KML y KMZ, tablas y las dos descargas de Collect Earth Online. Los archivos de otra muestra se rechazan.

Se necesitan: la muestra y los archivos devueltos. El resultado conserva el diseño y la respuesta de cada intérprete. «reference» se rellena donde coincide más de la mitad de las etiquetas. Las demás unidades se marcan como «disputed»: resuélvalas en el panel de etiquetado antes de evaluar el mapa. Una unidad señalada como no interpretable es un caso de no respuesta.

Para importar más archivos después, elija el último resultado como muestra. Sus etiquetas y resoluciones se conservan.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Returned files</source>
      <translation>Archivos devueltos</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Column or question with the class</source>
      <translation>Columna o pregunta con la clase</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Default: “reference”, or the only question. If the files differ, list each name.</source>
      <translation>Por defecto: «reference», o la única pregunta. Si los archivos difieren, indique cada nombre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Distance a point may have moved (m)</source>
      <translation>Desplazamiento admitido de un punto (m)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Labelled sample</source>
      <translation>Muestra etiquetada</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Labelled units</source>
      <translation>Unidades etiquetadas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Units to adjudicate</source>
      <translation>Unidades por resolver</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Units that cannot be interpreted</source>
      <translation>Unidades no interpretables</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Units with no answer</source>
      <translation>Unidades sin respuesta</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Choose the returned files.</source>
      <translation>Elija los archivos devueltos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>Units labelled: {labelled:,}. To adjudicate: {disputed:,}. Cannot be interpreted: {nonresponse:,}. With no answer: {unanswered:,}.</source>
      <translation>Unidades etiquetadas: {labelled:,}. Por resolver: {disputed:,}. No interpretables: {nonresponse:,}. Sin respuesta: {unanswered:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/importlabels.py" />
      <source>“{file}” has plots of {size} x {size} sub-points in {metres:g} m, unlike the sample or the other files. Import the files of one export together.</source>
      <translation>«{file}» tiene parcelas de {size} x {size} subpuntos en {metres:g} m, a diferencia de la muestra o de los demás archivos. Importe juntos los archivos de una misma exportación.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Plan the sample size (and its allocation)</source>
      <translation>Planificar el tamaño de la muestra (y su asignación)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Works out how many sample units to label, and how many in each class. By default it finds the smallest sample that gives overall accuracy to within 5 points and has 50 units in every class.

Needed: a map, a table of class sizes, or typed shares.

On a raster, substrata put more units at class edges, where errors gather, and so save labels. Choose “edges” for all classes, or give a target class to plan for that class's area.

Give regions to reach the margin in each of them.

Give a labelled sample to learn how many more labels it needs, and where.

The report compares the methods and the allocations. Pass the table of counts to “Draw a sample”. Accuracies and margins are in per cent.</source>
      <translation>Calcula cuántas unidades de muestreo etiquetar, y cuántas de cada clase. De forma predeterminada, busca la menor muestra que da la exactitud global con un margen de 5 puntos y tiene 50 unidades en cada clase.

Se necesita: un mapa, una tabla de tamaños de las clases o proporciones escritas a mano.

En un ráster, los subestratos ponen más unidades en los bordes de las clases, donde se concentran los errores, y así ahorran etiquetas. Elija «edges» para todas las clases, o indique una clase objetivo para planificar para el área de esa clase.

Indique regiones para alcanzar el margen en cada una de ellas.

Indique una muestra etiquetada para saber cuántas etiquetas más necesita, y dónde.

El informe compara los métodos y las asignaciones. Pase la tabla de recuentos a «Extraer una muestra». Las exactitudes y los márgenes van en porcentaje.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Labelled sample to add to</source>
      <translation>Muestra etiquetada que se amplía</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>The counts, and the total if you give one, are then of new sample units. The margin is that of the target class, if the sample was drawn for one or you name one.</source>
      <translation>Los recuentos, y el total si lo indica, son entonces de unidades de muestreo nuevas. El margen es el de la clase objetivo, si la muestra se extrajo para una o usted indica una.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Reference field of that sample</source>
      <translation>Campo de referencia de esa muestra</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Every region then reaches the margin, and a total is divided among them. Area in no region is left out. A sample to add to keeps the regions it was drawn with.</source>
      <translation>Cada región alcanza entonces el margen, y un total se reparte entre ellas. Se excluye el área que no está en ninguna región. Una muestra que se amplía conserva las regiones con las que se extrajo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Map class field of that sample</source>
      <translation>Campo de clase del mapa de esa muestra</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Sample size per stratum</source>
      <translation>Tamaño de la muestra por estrato</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Sample units to draw</source>
      <translation>Unidades de muestreo por extraer</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Give the classes in one way: as {arg.map}, as {arg.areas}, or typed in {arg.class_count} or {arg.class_shares}.</source>
      <translation>Indique las clases de una sola forma: como {arg.map}, como {arg.areas}, o escritas en {arg.class_count} o {arg.class_shares}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>A study area cannot clip a table of sizes. Give the map instead.</source>
      <translation>Un área de estudio no puede recortar una tabla de tamaños. Indique el mapa en su lugar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Regions cannot split a table of sizes. Give the map instead.</source>
      <translation>Las regiones no pueden dividir una tabla de tamaños. Indique el mapa en su lugar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Shares of the classes</source>
      <translation>Proporciones de las clases</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/samplesize.py" />
      <source>Sample units to draw: {total}.</source>
      <translation>Unidades de muestreo por extraer: {total}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Select records at random</source>
      <translation>Seleccionar registros al azar</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Selects rows of a layer or table, such as parcels to inspect. Needed: the layer. Give a number, a per cent, a margin or a step. With none, it selects enough to estimate a proportion to within 5 points. It can also add to the layer's selection, or remove from it.

“random” gives the rows of a stratum equal inclusion probabilities. “systematic” does too, in even steps from a random start. “size” gives probabilities in proportion to a field.

The selected rows come in random order and store their design, so that “Assess a map” can weight them. Its estimates then describe the rows, not the area. It refuses a selection by size. Part of a drawn sample keeps that sample's strata and design.</source>
      <translation>Selecciona filas de una capa o tabla, como parcelas que inspeccionar. Se necesita: la capa. Indique un número, un porcentaje, un margen o un paso. Si no indica ninguno, selecciona las suficientes para estimar una proporción con un margen de 5 puntos. También puede añadir filas a la selección de la capa, o quitarlas de ella.

«random» da la misma probabilidad de inclusión a las filas de un estrato. «systematic» también, a intervalos regulares desde un inicio aleatorio. «size» da probabilidades proporcionales a un campo.

Las filas seleccionadas salen en orden aleatorio y llevan su diseño, para que «Evaluar un mapa» pueda ponderarlas. Sus estimaciones describen entonces las filas, no el área. No admite una selección por tamaño. Una parte de una muestra extraída conserva los estratos y el diseño de esa muestra.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Layer or table</source>
      <translation>Capa o tabla</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Number of rows</source>
      <translation>Número de filas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Or per cent of the rows</source>
      <translation>O porcentaje de las filas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Or target margin of error for a proportion (percentage points)</source>
      <translation>O margen de error objetivo para una proporción (puntos porcentuales)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Or every nth row</source>
      <translation>O una de cada n filas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>For the systematic method: 10 takes every tenth row, from a random start.</source>
      <translation>Para el método sistemático: 10 toma una de cada diez filas, desde un inicio aleatorio.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Stratum field</source>
      <translation>Campo de estrato</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Rows with no value form a stratum of their own.</source>
      <translation>Las filas sin valor forman un estrato propio.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Size field, for the method “size”</source>
      <translation>Campo de tamaño, para el método «size»</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Boundary</source>
      <translation>Límite</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>A line or polygon is within the boundary if a point in its middle is.</source>
      <translation>Una línea o un polígono está dentro del límite si lo está un punto de su parte central.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Also select the rows in the layer itself</source>
      <translation>Seleccionar también las filas en la propia capa</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>The layer's selection</source>
      <translation>Selección de la capa</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>To add, rows are drawn from the unselected ones; otherwise from the selected ones. A number or per cent refers to those rows, as does the output's design. The selection changes only if the rows are also to be selected in the layer.</source>
      <translation>Para añadir, las filas se extraen de las no seleccionadas; en los demás casos, de las seleccionadas. Un número o un porcentaje se refiere a esas filas, igual que el diseño de la salida. La selección solo cambia si además se pide seleccionar las filas en la capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>If empty: up to 50 with a number of rows, and 2 with a per cent or a margin.</source>
      <translation>Si está vacío: hasta 50 con un número de filas, y 2 con un porcentaje o un margen.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Field that orders a systematic selection</source>
      <translation>Campo que ordena una selección sistemática</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Selected rows</source>
      <translation>Filas seleccionadas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>All other rows</source>
      <translation>Todas las demás filas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Rows selected</source>
      <translation>Número de filas seleccionadas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/selectrecords.py" />
      <source>Selected {count} of {rows} rows, with the seed {seed}.</source>
      <translation>Se seleccionaron {count} de {rows} filas, con la semilla {seed}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>confusion matrix, error matrix, kappa, accuracy assessment, validation, classification, overall accuracy, user's accuracy, producer's accuracy, commission, omission, F1</source>
      <translation>matriz de confusión, matriz de error, kappa, evaluación de exactitud, validación, clasificación, exactitud global, exactitud del usuario, exactitud del productor, comisión, omisión, F1, confusion matrix, error matrix, accuracy assessment, overall accuracy</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>area estimation, error-adjusted area, stratified, Olofsson, confidence interval</source>
      <translation>estimación de áreas, área ajustada por el error, estratificado, Olofsson, intervalo de confianza, area estimation, error-adjusted area</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>ROC, AUC, TSS, Boyce, Maxent, biomod, SDM, species distribution, habitat suitability, presence, background, threshold, validation</source>
      <translation>ROC, AUC, TSS, Boyce, Maxent, biomod, SDM, distribución de especies, idoneidad del hábitat, presencia, fondo, umbral, validación, species distribution, habitat suitability, background</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>sampling design, stratified, random, validation, accuracy assessment</source>
      <translation>diseño de muestreo, estratificado, aleatorio, validación, evaluación de exactitud, sampling design, stratified, random, accuracy assessment</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>labelling, interpreters, team, Collect Earth Online, Google Earth, KML, QField</source>
      <translation>etiquetado, intérpretes, equipo, Collect Earth Online, Google Earth, KML, QField, labelling</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>ground truth, reference points, validation polygons</source>
      <translation>verdad terreno, puntos de referencia, polígonos de validación, ground truth</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>RMSE, MAE, bias, R2, regression, biomass, canopy cover, height, validation</source>
      <translation>RMSE, MAE, sesgo, R2, regresión, biomasa, cobertura de dosel, altura, validación, bias, biomass, canopy cover</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>contingency table</source>
      <translation>tabla de contingencia, contingency table</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>sensitivity, specificity, calibration, Brier, kappa</source>
      <translation>sensibilidad, especificidad, calibración, Brier, kappa, sensitivity, specificity</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>pixel count, unique values, histogram, hectares, land cover</source>
      <translation>recuento de píxeles, valores únicos, histograma, hectáreas, cobertura del suelo, pixel count, land cover</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>kappa, Z test, significance, difference, independent samples</source>
      <translation>kappa, prueba Z, significación, diferencia, muestras independientes, Z test</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>Fleiss, Cohen, kappa, inter-rater agreement, consensus</source>
      <translation>Fleiss, Cohen, kappa, concordancia entre evaluadores, consenso, inter-rater agreement</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>McNemar, Cochran's Q, significance, best map</source>
      <translation>McNemar, Q de Cochran, significación, mejor mapa, Cochran's Q</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>DeLong, significance, best model</source>
      <translation>DeLong, significación, mejor modelo</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>cross-tabulation, wall-to-wall, change, disagreement</source>
      <translation>tabulación cruzada, cobertura completa, cambio, desacuerdo, cross-tabulation, wall-to-wall</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>points, systematic, grid, spatially balanced, transect</source>
      <translation>puntos, sistemático, cuadrícula, espacialmente equilibrado, transecto, spatially balanced</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>deforestation, change, activity data, REDD+, emissions, plots</source>
      <translation>deforestación, cambio, datos de actividad, REDD+, emisiones, parcelas, activity data</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>tutorial, demo, walkthrough</source>
      <translation>tutorial, demo, demostración, guía paso a paso</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>allocation, Neyman, Cochran, Olofsson, margin of error</source>
      <translation>asignación, afijación, Neyman, Cochran, Olofsson, margen de error, allocation, sample size</translation>
    </message>
    <message>
      <location filename="../processing_provider/catalog.py" />
      <source>subset, systematic, selection</source>
      <translation>subconjunto, sistemático, selección, subset</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>{parameter} cannot be written to {path}. {reason}</source>
      <translation>{parameter} no se puede escribir en {path}. {reason}</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>The cause is: {cause}. Check the free disk space, the permissions of the directory, and that no other program has the file open.</source>
      <translation>La causa es: {cause}. Compruebe el espacio libre en disco, los permisos de la carpeta y que ningún otro programa tenga abierto el archivo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>{other} uses the same file. Choose another name.</source>
      <translation>{other} usa el mismo archivo. Elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>The {driver} format does not preserve field names and values. Choose a GeoPackage (.gpkg), and export that layer if you need this format.</source>
      <translation>El formato {driver} no conserva los nombres ni los valores de los campos. Elija un GeoPackage (.gpkg), y exporte esa capa si necesita este formato.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>The layer “{layer}” has unsaved edits to it. Choose another name.</source>
      <translation>La capa «{layer}» tiene cambios sin guardar en ese archivo. Elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>That is a GDAL virtual file system. Choose a local file or TEMPORARY_OUTPUT.</source>
      <translation>Eso es un sistema de archivos virtual de GDAL. Elija un archivo local o TEMPORARY_OUTPUT.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>Part of that path is a file, not a directory.</source>
      <translation>Parte de esa ruta es un archivo, no una carpeta.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>That is a file. Choose a directory.</source>
      <translation>Eso es un archivo. Elija una carpeta.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>That is not a file. Give a file name.</source>
      <translation>Eso no es un archivo. Indique un nombre de archivo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>That is the attribute table of a Shapefile. Choose another name.</source>
      <translation>Esa es la tabla de atributos de un Shapefile. Elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>The file is read-only. Choose another name.</source>
      <translation>El archivo es de solo lectura. Elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/destinations.py" />
      <source>{file} is open, or cannot be replaced. Remove its layer from the project, close it in other programs, or choose another name.</source>
      <translation>{file} está abierto, o no se puede reemplazar. Quite su capa del proyecto, ciérrelo en otros programas o elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/outputs.py" />
      <source>The field “{old}” is written as “{new}”.</source>
      <translation>El campo «{old}» se escribe como «{new}».</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/outputs.py" />
      <source>This format cannot use these classes as field names: {classes}. Field names must differ by more than case, and a Shapefile's have at most 10 bytes. Choose a GeoPackage or CSV file, or recode the classes.</source>
      <translation>Este formato no puede usar estas clases como nombres de campo: {classes}. Los nombres de campo deben diferir en algo más que mayúsculas y minúsculas, y los de un Shapefile tienen como máximo 10 bytes. Elija un archivo GeoPackage o CSV, o recodifique las clases.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/overwrite_checks.py" />
      <source>Replacing the file would delete these sheets or layers: {layers}. Choose a new file, or a GeoPackage, which keeps its other layers.</source>
      <translation>Reemplazar el archivo eliminaría estas hojas o capas: {layers}. Elija un archivo nuevo, o un GeoPackage, que conserva sus otras capas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/overwrite_checks.py" />
      <source>It holds a sample whose values in {fields} would be lost. Choose another name, or delete that sample first.</source>
      <translation>Contiene una muestra cuyos valores de {fields} se perderían. Elija otro nombre, o elimine antes esa muestra.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>the file is incomplete</source>
      <translation>el archivo está incompleto</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Sample id</source>
      <translation>ID de muestra</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Sub-point</source>
      <translation>Subpunto</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Cannot interpret, because</source>
      <translation>No interpretable, porque</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Confidence</source>
      <translation>Confianza</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>High</source>
      <translation>Alta</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Medium</source>
      <translation>Media</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Low</source>
      <translation>Baja</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Open the properties of each placemark, and type its class after “reference:” in the description, or the reason why you cannot interpret it after “reference_why:”. A class typed on a plot's outline holds for each sub-point that has none. The classes are:</source>
      <translation>Abra las propiedades de cada marca de posición, y escriba en la descripción su clase después de «reference:», o el motivo por el que no puede interpretarla después de «reference_why:». Una clase escrita en el contorno de una parcela vale para cada subpunto que no tenga ninguna. Las clases son:</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Outlines</source>
      <translation>Contornos</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>A project of Collect Earth Online holds at most {plots:,} plots and {points:,} sub-points. Export a selection of the sample, or lower {arg.plot_grid}.</source>
      <translation>Un proyecto de Collect Earth Online admite como máximo {plots:,} parcelas y {points:,} subpuntos. Exporte una selección de la muestra, o reduzca {arg.plot_grid}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/packages.py" />
      <source>Collect Earth Online needs whole numbers as ids, and one is “{id}”.</source>
      <translation>Collect Earth Online necesita números enteros como identificadores, y uno es «{id}».</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/raster_writer.py" />
      <source>“{file}” must be a GeoTIFF. Give it a name that ends in .tif.</source>
      <translation>«{file}» debe ser un GeoTIFF. Dele un nombre que termine en .tif.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/staging.py" />
      <source>It would share {file} with a layer that has another CRS. Choose another name.</source>
      <translation>Compartiría {file} con una capa que tiene otro SRC. Elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Map is wrong</source>
      <translation>El mapa se equivoca</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Map is right</source>
      <translation>El mapa acierta</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Left out</source>
      <translation>Excluida</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Only {map} is right</source>
      <translation>Solo acierta {map}</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Some are right</source>
      <translation>Aciertan algunos</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>None is right</source>
      <translation>No acierta ninguno</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>All are right</source>
      <translation>Aciertan todos</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Agreed</source>
      <translation>Con acuerdo</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/styles.py" />
      <source>Under two labels</source>
      <translation>Menos de dos etiquetas</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/vector_writer.py" />
      <source>A Shapefile holds at most {limit} fields. Choose a GeoPackage.</source>
      <translation>Un Shapefile admite como máximo {limit} campos. Elija un GeoPackage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/vector_writer.py" />
      <source>The text in “{field}” is too long for a Shapefile. Choose a GeoPackage.</source>
      <translation>El texto de «{field}» es demasiado largo para un Shapefile. Elija un GeoPackage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/outputs/vector_writer.py" />
      <source>A spreadsheet holds at most {limit} rows. Choose a GeoPackage or CSV file.</source>
      <translation>Una hoja de cálculo admite como máximo {limit} filas. Elija un GeoPackage o un archivo CSV.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>The true class of each sample unit. If empty, the field “reference” is used.</source>
      <translation>La clase verdadera de cada unidad de muestreo. Si está vacío, se usa el campo «reference».</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Reference map, in place of a reference field</source>
      <translation>Mapa de referencia, en vez de un campo de referencia</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Class field of a polygon reference</source>
      <translation>Campo de clase de una referencia de polígonos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Band of a raster reference</source>
      <translation>Banda de una referencia ráster</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Sampling design</source>
      <translation>Diseño de muestreo</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>“auto” uses the design that the sample stores, or the strata given. Failing that it weights by the map's classes, if the sample passes a check against the map. “simple” (random or systematic) and “stratified” declare the design.</source>
      <translation>«auto» usa el diseño que guarda la muestra, o los estratos indicados. En su defecto, pondera por las clases del mapa, si la muestra supera una comprobación con el mapa. «simple» (aleatorio o sistemático) y «stratified» declaran el diseño.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Weight field</source>
      <translation>Campo de peso</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>The hectares that each unit represents (its area ÷ its probability).</source>
      <translation>Las hectáreas que representa cada unidad (su área ÷ su probabilidad).</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Unit area field</source>
      <translation>Campo de área de la unidad</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Each unit's own hectares, if units of unequal area had equal inclusion probabilities. The sizes of the strata are then numbers of units.</source>
      <translation>Las hectáreas propias de cada unidad, si unidades de área desigual tuvieron la misma probabilidad de inclusión. Los tamaños de los estratos son entonces números de unidades.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Strata (raster or polygons)</source>
      <translation>Estratos (ráster o polígonos)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>The layer that the sample was stratified by, if that is not the map.</source>
      <translation>La capa con la que se estratificó la muestra, si no es el mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Stratum field of polygon strata</source>
      <translation>Campo de estrato de los estratos de polígonos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Band of raster strata</source>
      <translation>Banda de los estratos ráster</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Old label</source>
      <translation>Etiqueta original</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>New class (blank to drop)</source>
      <translation>Clase nueva (vacía para descartar)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Side (map, reference, both)</source>
      <translation>Lado (map, reference, both)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>A row for each label to match, merge or drop, with its new class, or a blank to drop it. An optional field “side” limits a row to the map or the reference.</source>
      <translation>Una fila por cada etiqueta que se empareja, une o descarta, con su clase nueva, o vacía para descartarla. Un campo opcional «side» limita una fila al mapa (map) o a la referencia (reference).</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Old label field of the recodes</source>
      <translation>Campo de etiqueta original de la recodificación</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>New class field of the recodes</source>
      <translation>Campo de clase nueva de la recodificación</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>In a table with a field for each level of a hierarchy, the level to collapse to.</source>
      <translation>En una tabla con un campo por cada nivel de una jerarquía, el nivel al que se agrupa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Recodes, typed</source>
      <translation>Recodificaciones escritas a mano</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Class order (comma-separated)</source>
      <translation>Orden de las clases (separadas por comas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Give it for ordered classes, such as low, medium, high: weighted kappa uses it.</source>
      <translation>Indíquelo para clases ordenadas, como bajo, medio, alto: lo usa el kappa ponderado.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>What the values are</source>
      <translation>Qué son los valores</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>A class; or how much of the unit is covered, from 0 to 1 or from 0 to 100.</source>
      <translation>Una clase; o qué parte de la unidad está cubierta, de 0 a 1 o de 0 a 100.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Reporting regions</source>
      <translation>Regiones de reporte</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Each region gets its own estimates, which use its known area.</source>
      <translation>Cada región recibe sus propias estimaciones, que usan su área conocida.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Region field</source>
      <translation>Campo de región</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>A field of the regions; or, if there is no such layer, a field of the sample.</source>
      <translation>Un campo de las regiones o, si no existe esa capa, un campo de la muestra.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Use the map's majority class within (metres)</source>
      <translation>Usar la clase mayoritaria del mapa en un radio de (metros)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Allows for imprecise locations. A tie goes to the class at the point.</source>
      <translation>Tiene en cuenta las ubicaciones imprecisas. En caso de empate gana la clase del punto.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Training data</source>
      <translation>Datos de entrenamiento</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>The points or polygons that the map was trained on. A sample unit that overlaps them, or a point in the same map cell as one, is left out.</source>
      <translation>Los puntos o polígonos con los que se entrenó el mapa. Se excluye toda unidad de muestreo que se superponga a ellos, y todo punto situado en la misma celda del mapa que uno de ellos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Also leave out units this near the training data (metres)</source>
      <translation>Excluir también hasta esta distancia de los datos de entrenamiento (metros)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Group field</source>
      <translation>Campo de grupo</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Each group, such as a region or an observer, gets an analysis of its own.</source>
      <translation>Cada grupo, como una región o un observador, tiene su propio análisis.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>How groups relate</source>
      <translation>Relación entre los grupos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>“domains” divide one population, so their areas add up. “separate” groups are each a sample of the whole map, such as years or observers. “auto” stops and asks unless the locations or ids show which.</source>
      <translation>Los grupos «domains» dividen una misma población, así que sus áreas se suman. Los grupos «separate» son cada uno una muestra de todo el mapa, como años u observadores. «auto» se detiene y pregunta, salvo que las ubicaciones o los identificadores lo aclaren.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Variance formula</source>
      <translation>Fórmula de la varianza</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>“olofsson” divides by n − 1 in each stratum, and “card” by n.</source>
      <translation>«olofsson» divide por n − 1 en cada estrato, y «card» por n.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_definitions.py" />
      <source>Bootstrap replicates (0 for none, else 2,000 or more)</source>
      <translation>Réplicas bootstrap (0 para ninguna; si no, 2000 o más)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_outputs.py" />
      <source>Accuracy and area of each class</source>
      <translation>Exactitud y área de cada clase</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_outputs.py" />
      <source>Overall accuracy (0 to 1)</source>
      <translation>Exactitud global (0 a 1)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_outputs.py" />
      <source>Class order</source>
      <translation>Orden de las clases</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_outputs.py" />
      <source>Distance from the training data</source>
      <translation>Distancia a los datos de entrenamiento</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_outputs.py" />
      <source>Majority radius</source>
      <translation>Radio de mayoría</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>Strata</source>
      <translation>Estratos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>Map class field</source>
      <translation>Campo de clase del mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>Design fields</source>
      <translation>Campos del diseño</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>A majority radius is for points. Polygons use all the cells within them.</source>
      <translation>Un radio de mayoría es para puntos. Los polígonos usan todas las celdas que contienen.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>A polygon may span several strata. Choose the field with its stratum.</source>
      <translation>Un polígono puede abarcar varios estratos. Elija el campo con su estrato.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>Give a reference field or a reference map, not both.</source>
      <translation>Indique un campo de referencia o un mapa de referencia, no ambos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>Choose the field that holds the true class, or a reference map.</source>
      <translation>Elija el campo que contiene la clase verdadera, o un mapa de referencia.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>A majority radius needs the map's class to come from the map itself.</source>
      <translation>Un radio de mayoría necesita que la clase del mapa se lea del propio mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/assessment_reader.py" />
      <source>{arg.training_distance} is {distance:g}, but {arg.training} is empty.</source>
      <translation>{arg.training_distance} es {distance:g}, pero {arg.training} está vacío.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/continuous.py" />
      <source>Choose the field that holds the measured value.</source>
      <translation>Elija el campo que contiene el valor medido.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/continuous.py" />
      <source>Give the map either as a raster or as a field of predicted values.</source>
      <translation>Indique el mapa como ráster o como campo de valores predichos, solo uno de los dos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/continuous.py" />
      <source>{arg.map} must be a raster. For polygons, give {arg.mapped} instead.</source>
      <translation>{arg.map} debe ser un ráster. Para polígonos, indique {arg.mapped} en su lugar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>The field's name. If empty, the one the layer is coloured by.</source>
      <translation>El nombre del campo. Si está vacío, el que da color a la capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Map (raster or polygons)</source>
      <translation>Mapa (ráster o polígonos)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Class field (polygon map, or column of a raster attribute table)</source>
      <translation>Campo de clase (mapa de polígonos, o columna de una tabla de atributos ráster)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Values that are not classes (comma-separated)</source>
      <translation>Valores que no son clases (separados por comas)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Confidence level (%)</source>
      <translation>Nivel de confianza (%)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Random seed (chosen and reported if empty)</source>
      <translation>Semilla aleatoria (si está vacía, se elige y se indica)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/definitions.py" />
      <source>Unit of areas in the report and tables</source>
      <translation>Unidad de área del informe y las tablas</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>“stratified” draws at random within each class, so that rare classes get enough points. “simple” draws at random over everything. “systematic” lays a grid with a random start, so its number of points varies a little.</source>
      <translation>«stratified» extrae al azar dentro de cada clase, para que las clases raras reciban puntos suficientes. «simple» extrae al azar en todo el terreno. «systematic» traza una cuadrícula con inicio aleatorio, así que su número de puntos varía un poco.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Selection within strata</source>
      <translation>Selección dentro de los estratos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>“balanced” spreads the points of each stratum evenly over it, which narrows the confidence intervals. “random” draws them independently. Inclusion probabilities are equal within a stratum either way.</source>
      <translation>«balanced» reparte uniformemente los puntos por cada estrato, lo que estrecha los intervalos de confianza. «random» los extrae de forma independiente. En ambos casos, las probabilidades de inclusión son iguales dentro de un estrato.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Table of points per stratum, in place of a total</source>
      <translation>Tabla de puntos por estrato, en vez de un total</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>From “Plan the sample size”, or your own with the fields “stratum” and “count”.</source>
      <translation>La de «Planificar el tamaño de la muestra», o una propia con los campos «stratum» y «count».</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Minimum distance between points (m)</source>
      <translation>Distancia mínima entre puntos (m)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Across all strata. Points are selected from a lattice of this step with a random offset, which keeps the estimates unbiased. For a systematic design it is the minimum step of the grid.</source>
      <translation>Entre todos los estratos. Los puntos se seleccionan de una retícula con este paso y un desplazamiento aleatorio, lo que mantiene insesgadas las estimaciones. En un diseño sistemático es el paso mínimo de la cuadrícula.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Stratum field of the table of points</source>
      <translation>Campo de estrato de la tabla de puntos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Count field of the table of points</source>
      <translation>Campo de recuento de la tabla de puntos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Points per km², in place of a total</source>
      <translation>Puntos por km², en vez de un total</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Along lines, points per km. Strata get points in proportion to their size.</source>
      <translation>A lo largo de líneas, puntos por km. Los estratos reciben puntos en proporción a su tamaño.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Field with each feature's points, in place of a total</source>
      <translation>Campo con los puntos de cada objeto, en vez de un total</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>A field of the lines, else of the polygon map, else of the study area.</source>
      <translation>Un campo de las líneas; si no las hay, del mapa de polígonos; si no, del área de estudio.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Field with each feature's share of the total</source>
      <translation>Campo con la proporción del total de cada objeto</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>A numeric field of the lines, else of the polygon map, else of the study area. Each feature is a stratum, and gets at least 2 points unless its value is 0.</source>
      <translation>Un campo numérico de las líneas o, en su defecto, del mapa de polígonos o del área de estudio. Cada objeto es un estrato, y recibe al menos 2 puntos salvo que su valor sea 0.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Regions that split each class</source>
      <translation>Regiones que dividen cada clase</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Name field of the regions</source>
      <translation>Campo de nombre de las regiones</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>If empty, each feature is a region.</source>
      <translation>Si está vacío, cada objeto es una región.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Make each polygon or line a stratum</source>
      <translation>Hacer de cada polígono o línea un estrato</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Make each contiguous patch a stratum</source>
      <translation>Hacer de cada mancha contigua un estrato</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Cells or polygons of one class form a patch if they share an edge.</source>
      <translation>Las celdas o los polígonos de una clase forman una mancha si comparten un lado.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>The strata are then each class in each region, and the points get the field “region”. Area in no region is left out.</source>
      <translation>Los estratos son entonces cada clase en cada región, y los puntos reciben el campo «region». Se excluye el área que no está en ninguna región.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Lines to draw along</source>
      <translation>Líneas sobre las que extraer</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>With a map too, only the lines on it are used, and its classes are the strata.</source>
      <translation>Si también hay un mapa, solo se usan las líneas que están sobre él, y sus clases son los estratos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Stratum field of the lines</source>
      <translation>Campo de estrato de las líneas</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Measure the distance along the lines</source>
      <translation>Medir la distancia a lo largo de las líneas</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Points on different lines, or on both sides of a bend, may then lie closer.</source>
      <translation>Los puntos de líneas distintas, o a ambos lados de una curva, pueden quedar entonces más cerca.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Extent, in place of a study area</source>
      <translation>Extensión, en lugar de un área de estudio</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Alone, this rectangle is the area to draw from. It narrows a map or lines.</source>
      <translation>Por sí solo, este rectángulo es el área de donde extraer. Con un mapa o líneas, los acota.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Setback from class boundaries (m)</source>
      <translation>Franja de exclusión junto a los límites de clase (m)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>The assessment then excludes the area near boundaries, where errors are most frequent, so it overstates accuracy.</source>
      <translation>La evaluación excluye entonces el área cercana a los límites, donde los errores son más frecuentes, así que sobrestima la exactitud.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Existing points to keep away from</source>
      <translation>Puntos existentes que evitar</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>No new point shares a cell with one, or lies within the minimum distance of one.</source>
      <translation>Ningún punto nuevo comparte celda con uno de ellos, ni queda a menos de la distancia mínima.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Shift each grid row and column at random</source>
      <translation>Desplazar al azar cada fila y columna de la cuadrícula</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>This guards against patterns in the landscape that repeat as the grid does.</source>
      <translation>Protege frente a patrones del paisaje que se repiten al mismo paso que la cuadrícula.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Sample to add to</source>
      <translation>Muestra que se amplía</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>The output holds its rows and the new points, as one sample with the same strata. The total or the table then counts new points.</source>
      <translation>La salida contiene sus filas y los puntos nuevos, como una sola muestra con los mismos estratos. El total o la tabla cuentan entonces puntos nuevos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Give a map, a study area, an extent or lines to draw from.</source>
      <translation>Indique un mapa, un área de estudio, una extensión o líneas de donde extraer.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>{arg.extent} must be “xmin,xmax,ymin,ymax [CRS]” with an area; got “{value}”.</source>
      <translation>{arg.extent} debe ser «xmin,xmax,ymin,ymax [CRS]», con área no nula; se recibió «{value}».</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>Extent</source>
      <translation>Extensión</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>{parameter} must be a layer of points.</source>
      <translation>{parameter} debe ser una capa de puntos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>{parameter} must be a layer of lines.</source>
      <translation>{parameter} debe ser una capa de líneas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/drawing.py" />
      <source>{parameter} must be a layer of polygons.</source>
      <translation>{parameter} debe ser una capa de polígonos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>{parameter} cannot be opened as a raster or polygon layer. Check its file.</source>
      <translation>{parameter} no se puede abrir como capa ráster o de polígonos. Revise su archivo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>One of the maps cannot be opened as a raster or polygon layer.</source>
      <translation>Uno de los mapas no se puede abrir como capa ráster o de polígonos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>“{layer}” cannot be read. Check that its file is still in place.</source>
      <translation>No se puede leer «{layer}». Compruebe que su archivo sigue en su sitio.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>“{layer}” cannot be a map of classes. Choose a raster or a polygon layer.</source>
      <translation>«{layer}» no puede ser un mapa de clases. Elija una capa ráster o de polígonos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>“{layer}” has no band {band}. Choose one from 1 to {count}.</source>
      <translation>«{layer}» no tiene banda {band}. Elija una de 1 a {count}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>“{layer}” is an RGB image: its values are colours, not classes. Use the classified raster itself, or set {parameter} to the band that holds the classes.</source>
      <translation>«{layer}» es una imagen RGB: sus valores son colores, no clases. Use el propio ráster clasificado, o indique en {parameter} la banda que contiene las clases.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>The attribute table of “{layer}” does not say whether its cell values are the row numbers or the column “{column}”. Rename that column to Value, or clear {parameter}.</source>
      <translation>La tabla de atributos de «{layer}» no indica si los valores de sus celdas son los números de fila o la columna «{column}». Cambie el nombre de esa columna a Value, o deje {parameter} vacío.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>“{layer}” has no field “{field}”. Set {parameter} to one of: {fields}.</source>
      <translation>«{layer}» no tiene el campo «{field}». Ponga en {parameter} uno de estos: {fields}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/maps.py" />
      <source>Choose the field of “{layer}” that holds the class ({parameter}): {fields}.</source>
      <translation>Elija el campo de «{layer}» que contiene la clase ({parameter}): {fields}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Tables</source>
      <translation>Tablas</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Error matrix file</source>
      <translation>Archivo de la matriz de error</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Or a table that holds the matrix</source>
      <translation>O una tabla que contenga la matriz</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>For a matrix that another step of a model makes.</source>
      <translation>Para una matriz creada en otro paso de un modelo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Or type or paste the matrix</source>
      <translation>O escriba o pegue la matriz</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>A line for each row, with spaces, tabs or commas between the counts. On one line, put semicolons between the rows: 48,7;13,216. Class names are optional.</source>
      <translation>Una línea por fila, con espacios, tabuladores o comas entre los recuentos. En una sola línea, separe las filas con punto y coma: 48,7;13,216. Los nombres de clase son opcionales.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>What the rows are</source>
      <translation>Qué son las filas</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>“auto” goes by the matrix's titles or format, and stops if neither tells.</source>
      <translation>«auto» se guía por los títulos o el formato de la matriz, y se detiene si ninguno lo aclara.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Sheet that holds the matrix</source>
      <translation>Hoja que contiene la matriz</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Typed matrix</source>
      <translation>Matriz escrita</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/matrices.py" />
      <source>Give the matrix in one way: as a file, a table or text.</source>
      <translation>Indique la matriz de una sola forma: como archivo, tabla o texto.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Automatic</source>
      <translation>Automática</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Hectares</source>
      <translation>Hectáreas</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Square kilometres</source>
      <translation>Kilómetros cuadrados</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Square metres</source>
      <translation>Metros cuadrados</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Acres</source>
      <translation>Acres</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Probability of the target class</source>
      <translation>Probabilidad de la clase objetivo</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Confidence in the mapped class</source>
      <translation>Confianza en la clase del mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Simple random or systematic</source>
      <translation>Aleatorio simple o sistemático</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Stratified random</source>
      <translation>Aleatorio estratificado</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Unweighted: describe the sample only</source>
      <translation>Sin ponderar: describir solo la muestra</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Domains: parts of one population</source>
      <translation>Dominios: partes de una población</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Separate samples of the whole map</source>
      <translation>Muestras distintas de todo el mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Half the confidence interval</source>
      <translation>Mitad del intervalo de confianza</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Simple random</source>
      <translation>Aleatorio simple</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Systematic</source>
      <translation>Sistemático</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Probability proportional to size</source>
      <translation>Probabilidad proporcional al tamaño</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Map classes</source>
      <translation>Clases del mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Reference classes</source>
      <translation>Clases de referencia</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Spatially balanced</source>
      <translation>Espacialmente equilibrada</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Independent random</source>
      <translation>Aleatoria independiente</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Ignore it, or replace it</source>
      <translation>Ignorarla o reemplazarla</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Add to it</source>
      <translation>Añadir a ella</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Remove from it</source>
      <translation>Quitar de ella</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Select from within it</source>
      <translation>Seleccionar dentro de ella</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Interval of overall accuracy</source>
      <translation>Intervalo de la exactitud global</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Interval of the target class's area</source>
      <translation>Intervalo del área de la clase objetivo</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Cochran (Olofsson et al. 2014)</source>
      <translation>Cochran (Olofsson et al. 2014)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Multinomial (Tortora)</source>
      <translation>Multinomial (Tortora)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Margin for each class</source>
      <translation>Margen para cada clase</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Multinomial (Thompson)</source>
      <translation>Multinomial (Thompson)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Rule of thumb: 50 a class</source>
      <translation>Regla práctica: 50 por clase</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Cells (pixels)</source>
      <translation>Celdas (píxeles)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Proportions or percentages</source>
      <translation>Proporciones o porcentajes</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Systematic grid</source>
      <translation>Cuadrícula sistemática</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>None</source>
      <translation>Ninguna</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>By edge density, for all classes</source>
      <translation>Por densidad de bordes, para todas las clases</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Fractions of the unit (0 to 1)</source>
      <translation>Fracciones de la unidad (0 a 1)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Per cent of the unit (0 to 100)</source>
      <translation>Porcentaje de la unidad (0 a 100)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Olofsson (divisor n − 1)</source>
      <translation>Olofsson (divisor n − 1)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/options.py" />
      <source>Card (divisor n)</source>
      <translation>Card (divisor n)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Allocation among strata</source>
      <translation>Asignación entre estratos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>“minimum” gives every stratum enough units to be assessed, and the rest by size. The others can leave a rare stratum with none, except “equal”.</source>
      <translation>«minimum» da a cada estrato unidades suficientes para evaluarlo, y reparte el resto según el tamaño. Las demás, salvo «equal», pueden dejar un estrato raro sin ninguna.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Minimum per stratum</source>
      <translation>Mínimo por estrato</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>For the “minimum” allocation. If empty: 50, or fewer when the total is small; 10 to 30 with a target class.</source>
      <translation>Para la asignación «minimum». Si está vacío: 50, o menos si el total es pequeño; de 10 a 30 con una clase objetivo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Expected user's accuracy (%)</source>
      <translation>Exactitud del usuario esperada (%)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>The share of a mapped class that you expect to be correct. If unsure, choose a low value.</source>
      <translation>La proporción de una clase del mapa que espera que sea correcta. En caso de duda, elija un valor bajo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Expected user's accuracy of single classes (%)</source>
      <translation>Exactitud del usuario esperada de clases concretas (%)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Such as: 2=70, Forest=92.5. Other classes take the general expected accuracy.</source>
      <translation>Por ejemplo: 2=70, Bosque=92.5. Las demás clases toman la exactitud esperada general.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Target class (for its area)</source>
      <translation>Clase objetivo (para su área)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>A value of the map or a name from its legend. The strata and the allocation are then chosen for this class's area. A polygon map or a table gets the allocation only.</source>
      <translation>Un valor del mapa o un nombre de su leyenda. Los estratos y la asignación se eligen entonces para el área de esta clase. Con un mapa de polígonos o una tabla, solo la asignación.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>“auto” is “area” with a target class and “overall” without; both aim at the interval that the assessment will show. The rest are textbook formulas, compared in the report. A standard error makes “auto” choose “cochran”, and margins of single classes “perclass”.</source>
      <translation>«auto» es «area» con una clase objetivo y «overall» sin ella; ambos se ajustan al intervalo que dará la evaluación. El resto son fórmulas clásicas, que se comparan en el informe. Con un error estándar, «auto» elige «cochran», y con márgenes de clases concretas, «perclass».</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Target margin of error (percentage points)</source>
      <translation>Margen de error objetivo (puntos porcentuales)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Of overall accuracy, or of each class's share.</source>
      <translation>De la exactitud global, o de la proporción de cada clase.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Total sample size, in place of a method</source>
      <translation>Tamaño total de la muestra, en vez de un método</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Margin of error for the target class (% of its area)</source>
      <translation>Margen de error para la clase objetivo (% de su área)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>“interval” is half the width of the interval that the assessment shows. “conventional” is z × SE, which carbon standards set thresholds on. For a rare class it is narrower, and so needs fewer units.</source>
      <translation>«interval» es la mitad de la amplitud del intervalo que da la evaluación. «conventional» es z × EE, sobre el que los estándares de carbono fijan umbrales. Para una clase rara es más estrecho, y por eso necesita menos unidades.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Margins of single classes' shares (percentage points)</source>
      <translation>Márgenes de las proporciones de clases concretas (puntos porcentuales)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>For the method “perclass”, such as: 2=0.5, Forest=3.</source>
      <translation>Para el método «perclass», por ejemplo: 2=0.5, Bosque=3.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Target standard error (percentage points)</source>
      <translation>Error estándar objetivo (puntos porcentuales)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Of overall accuracy, for the method “cochran”. If empty, the margin sets it.</source>
      <translation>De la exactitud global, para el método «cochran». Si está vacío, lo fija el margen.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Margin of error for the target class in hectares, in place of a per cent</source>
      <translation>Margen de error para la clase objetivo en hectáreas, en vez de un porcentaje</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Expected producer's accuracy of the target class (%)</source>
      <translation>Exactitud del productor esperada de la clase objetivo (%)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>How much of the class the map finds. If empty, its user's accuracy is used.</source>
      <translation>Qué parte de la clase detecta el mapa. Si está vacío, se usa su exactitud del usuario.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Units in a finite population</source>
      <translation>Unidades de una población finita</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Lowers the textbook sizes and the standard errors when the units are few.</source>
      <translation>Reduce los tamaños de las fórmulas clásicas y los errores estándar cuando hay pocas unidades.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Take the map's cells as a finite population</source>
      <translation>Tomar las celdas del mapa como población finita</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Number of classes, in place of a map</source>
      <translation>Número de clases, en lugar de un mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>The classes are taken to be equal in size.</source>
      <translation>Se supone que las clases tienen el mismo tamaño.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Shares of the classes (%), in place of a map</source>
      <translation>Proporciones de las clases (%), en lugar de un mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/planning.py" />
      <source>Such as: 60, 30, 10, or with names: Forest=70, Water=30.</source>
      <translation>Por ejemplo: 60, 30, 10, o con nombres: Bosque=70, Agua=30.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Sample (points or a table)</source>
      <translation>Muestra (puntos o una tabla)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>What was observed at each point. If empty, the field “reference” is used; or, with a background and no such field, every point is a presence.</source>
      <translation>Lo observado en cada punto. Si está vacío, se usa el campo «reference»; o, si hay fondo y no existe ese campo, todos los puntos son presencias.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Reference values that mean presence</source>
      <translation>Valores de referencia que significan presencia</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>If empty, presence is 1, or any count above 0.</source>
      <translation>Si está vacío, la presencia es 1, o cualquier recuento mayor que 0.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Background points to draw from the map, if there are no absences</source>
      <translation>Puntos de fondo que extraer del mapa, si no hay ausencias</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>10000 is usual. They are drawn within the study area, if there is one.</source>
      <translation>Lo habitual es 10000. Se extraen dentro del área de estudio, si la hay.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Or a layer of background points</source>
      <translation>O una capa de puntos de fondo</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Pseudo-absences too. With score fields, it needs fields of the same names.</source>
      <translation>También pseudoausencias. Con campos de puntuaciones, necesita campos con los mismos nombres.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Or the reference value that marks background points</source>
      <translation>O el valor de referencia que marca los puntos de fondo</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>For one table of presences and background points or pseudo-absences: often 0.</source>
      <translation>Para una sola tabla de presencias y puntos de fondo o pseudoausencias: suele ser 0.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>How to choose the threshold</source>
      <translation>Cómo elegir el umbral</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>“tss” maximises TSS, and “equal” makes sensitivity and specificity equal. “p10” is the 10th percentile of the presences' scores, and “minimum” the lowest.</source>
      <translation>«tss» maximiza el TSS, y «equal» iguala la sensibilidad y la especificidad. «p10» es el percentil 10 de las puntuaciones de las presencias, y «minimum», la más baja.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Fold field</source>
      <translation>Campo de pliegue</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Each cross-validation fold is tested at the threshold that the others choose.</source>
      <translation>Cada pliegue de la validación cruzada se evalúa en el umbral elegido con los demás.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Use the mean score within (metres)</source>
      <translation>Usar la puntuación media en un radio de (metros)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Allows for imprecise locations. A map of classes gives its majority class.</source>
      <translation>Tiene en cuenta las ubicaciones imprecisas. Un mapa de clases da su clase mayoritaria.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Score that means certainty</source>
      <translation>Puntuación que significa certeza</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>For calibration. If empty, it is 1, 100 or 1000, whichever the scores fit.</source>
      <translation>Para la calibración. Si está vacío, es 1, 100 o 1000, según las puntuaciones.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Background value</source>
      <translation>Valor de fondo</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Radius of the mean score or majority class</source>
      <translation>Radio de la puntuación media o de la clase mayoritaria</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>{arg.radius} needs the scores to come from a raster. Set it to 0.</source>
      <translation>{arg.radius} requiere que las puntuaciones procedan de un ráster. Póngalo en 0.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>No point lies on the classes of {arg.map_present}: “{value}”.</source>
      <translation>Ningún punto está en las clases de {arg.map_present}: «{value}».</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>“{layer}” has named classes, whose codes were read as scores. That is right only if a higher code means more suitable.</source>
      <translation>«{layer}» tiene clases con nombre, cuyos códigos se leyeron como puntuaciones. Eso solo es correcto si un código más alto significa mayor idoneidad.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>“{layer}” must hold points to be a background on a map or study area.</source>
      <translation>«{layer}» debe contener puntos para servir de fondo con un mapa o un área de estudio.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Drawn points have no score fields. Give every model as a map, or give {arg.background} or {arg.background_value}.</source>
      <translation>Los puntos extraídos no tienen campos de puntuaciones. Indique cada modelo como mapa, o indique {arg.background} o {arg.background_value}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>Choose the field that holds presence and absence. If every point is a presence, give BACKGROUND points or set BACKGROUND_COUNT instead.</source>
      <translation>Elija el campo que contiene la presencia y la ausencia. Si todos los puntos son presencias, indique en su lugar puntos en BACKGROUND o un valor en BACKGROUND_COUNT.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/presence.py" />
      <source>“{model}” holds classes, such as “{label}”, not scores. In “Assess a presence model” (assesspresence), set {arg.map_present} to those that mean presence. To compare maps of classes, use “Compare maps” (comparemaps).</source>
      <translation>«{model}» contiene clases, como «{label}», no puntuaciones. En «Evaluar un modelo de presencia» (assesspresence), indique en {arg.map_present} las que significan presencia. Para comparar mapas de clases, use «Comparar mapas» (comparemaps).</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Width of saved figures (mm; as in the report if empty)</source>
      <translation>Anchura de las figuras guardadas (mm; como en el informe si está vacía)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Height of saved figures (mm; follows the width if empty)</source>
      <translation>Altura de las figuras guardadas (mm; según la anchura si está vacía)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Resolution of PNG figures (dpi)</source>
      <translation>Resolución de las figuras PNG (ppp)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>HTML files</source>
      <translation>Archivos HTML</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Results for scripts and comparisons</source>
      <translation>Resultados para scripts y comparaciones</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>JSON files</source>
      <translation>Archivos JSON</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Format of saved figures</source>
      <translation>Formato de las figuras guardadas</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>Figures</source>
      <translation>Figuras</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/reports.py" />
      <source>This report has no figures to save.</source>
      <translation>Este informe no tiene figuras que guardar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Table of class or stratum sizes</source>
      <translation>Tabla de tamaños de las clases o los estratos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>A row for each class or stratum, with its size.</source>
      <translation>Una fila por clase o estrato, con su tamaño.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Class or stratum field of the sizes</source>
      <translation>Campo de clase o estrato de la tabla de tamaños</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Size field of the sizes</source>
      <translation>Campo de tamaño de la tabla de tamaños</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Unit of the sizes</source>
      <translation>Unidad de los tamaños</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>“auto” takes the unit that the table states, or that matches the map's area. Shares may be proportions or percentages.</source>
      <translation>«auto» toma la unidad que indica la tabla, o la que concuerda con el área del mapa. Las partes del total pueden ser proporciones o porcentajes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Total area in hectares, for shares or cells</source>
      <translation>Área total en hectáreas, para proporciones o celdas</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/sizes.py" />
      <source>Without it, sizes in shares or cells give shares of the area but no hectares.</source>
      <translation>Sin ella, los tamaños en proporciones o celdas dan proporciones del área, pero no hectáreas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Substrata</source>
      <translation>Subestratos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>“edges” splits each class of a raster by edge density, and puts more units where errors gather. It serves all classes at once. A target class makes its own substrata.</source>
      <translation>«edges» divide cada clase de un ráster por densidad de bordes, y pone más unidades donde se concentran los errores. Sirve para todas las clases a la vez. Una clase objetivo crea sus propios subestratos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Second map, for substrata</source>
      <translation>Segundo mapa, para los subestratos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Probability raster, for substrata</source>
      <translation>Ráster de probabilidad, para los subestratos</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>An independent map with the same class values, on any grid. Errors gather where the two maps differ.</source>
      <translation>Un mapa independiente con los mismos valores de clase, en cualquier cuadrícula. Los errores se concentran donde los dos mapas difieren.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>From 0 to 1 or in per cent, on any grid. It is averaged with the neighbourhood.</source>
      <translation>De 0 a 1 o en porcentaje, en cualquier cuadrícula. Se promedia con el entorno.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Band of the probability raster</source>
      <translation>Banda del ráster de probabilidad</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>What that raster holds</source>
      <translation>Qué contiene ese ráster</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>The “probability” of the target class, or the “confidence” in each mapped class.</source>
      <translation>La probabilidad de la clase objetivo («probability»), o la confianza en cada clase del mapa («confidence»).</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Probability raster</source>
      <translation>Ráster de probabilidad</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>Second map</source>
      <translation>Segundo mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>{arg.probability} has values below 0 or above 100. Give probabilities from 0 to 1, or in per cent, and check its nodata.</source>
      <translation>{arg.probability} tiene valores menores que 0 o mayores que 100. Indique probabilidades de 0 a 1, o en porcentaje, y revise su valor sin datos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>“{layer}” does not overlap “{map}”. Check the CRS of each.</source>
      <translation>«{layer}» no se superpone a «{map}». Revise el SRC de cada capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/substrata.py" />
      <source>“{layer}” has none of the class values of “{map}”. Reclassify it.</source>
      <translation>«{layer}» no tiene ninguno de los valores de clase de «{map}». Reclasifíquela.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/supplement.py" />
      <source>Supplement for reviewers</source>
      <translation>Material suplementario para revisores</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/supplement.py" />
      <source>The sample units, the strata and an R script that recomputes the estimates with the survey package. It holds no coordinates.</source>
      <translation>Las unidades de muestreo, los estratos y un script de R que recalcula las estimaciones con el paquete survey. No contiene coordenadas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/tables.py" />
      <source>{parameter} cannot be opened as a vector layer or a table.</source>
      <translation>{parameter} no se puede abrir como capa vectorial ni como tabla.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/tables.py" />
      <source>Choose the layer or table of the sample.</source>
      <translation>Elija la capa o tabla de la muestra.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/values.py" />
      <source>{parameter} must list {expected_count} values; got {count}.</source>
      <translation>{parameter} debe contener {expected_count} valores; hay {count}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters/values.py" />
      <source>{parameter} needs {width} values in each row, blank or not; got {count}.</source>
      <translation>{parameter} necesita {width} valores en cada fila, vacíos o no; hay {count}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/crs.py" />
      <source>no CRS</source>
      <translation>sin SRC</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/crs.py" />
      <source>a custom CRS</source>
      <translation>un SRC personalizado</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/crs.py" />
      <source>“{layer}” is in {crs} and spans {extent}.</source>
      <translation>«{layer}» ({crs}) abarca {extent}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/crs.py" />
      <source>QGIS has lost the definition of the CRS {crs}. Remove the layer that has this CRS from the project and add it again, or restart QGIS.</source>
      <translation>QGIS ha perdido la definición del SRC {crs}. Quite del proyecto la capa que tiene este SRC y vuelva a añadirla, o reinicie QGIS.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/alignment.py" />
      <source>“{other}” was transformed from {source} to {target}, the CRS of “{lead}”.</source>
      <translation>«{other}» se transformó de {source} a {target}, el SRC de «{lead}».</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/alignment.py" />
      <source>Only one of “{lead}” and “{other}” has a CRS, so their coordinates were taken to be the same.</source>
      <translation>De «{lead}» y «{other}», solo una capa tiene SRC, así que se supuso que sus coordenadas son las mismas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/alignment.py" />
      <source>Each cell of “{lead}” took the class of “{other}” at its centre.</source>
      <translation>Cada celda de «{lead}» tomó la clase de «{other}» en su centro.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/alignment.py" />
      <source>The grids differ. “{other}” was aligned by nearest neighbour on the grid of “{lead}”, whose cells are as fine or finer.</source>
      <translation>Las cuadrículas difieren. «{other}» se alineó por vecino más próximo con la cuadrícula de «{lead}», cuyas celdas son igual de finas o más.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>No area of “{layer}” lies that far from a boundary. Use a smaller setback.</source>
      <translation>Ninguna parte de «{layer}» está tan lejos de un límite. Reduzca la franja de exclusión.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>No class of “{layer}” lies in the regions. Check the CRS of each.</source>
      <translation>Ninguna clase de «{layer}» está en las regiones. Revise el SRC de cada capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>No sample unit lies on “{layer}”. {samples} {map} Check that each has the right CRS.</source>
      <translation>Ninguna unidad de muestreo cae sobre «{layer}». {samples} {map} Compruebe que cada capa tiene el SRC correcto.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>“{layer}” has no CRS that places it on the ground, so there are shares but no areas. Set the layer's CRS to get areas.</source>
      <translation>«{layer}» no tiene un SRC que la sitúe sobre el terreno, así que hay proporciones, pero no áreas. Establezca el SRC de la capa para obtener áreas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>“{layer}” has no CRS, so a radius in metres means nothing on it. Set the layer's CRS, or use no radius.</source>
      <translation>«{layer}» no tiene SRC, así que un radio en metros no tiene sentido. Establezca el SRC de la capa, o no use radio.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>The coordinates of “{layer}” look like degrees, but its CRS, {crs}, is projected. Set the layer's true CRS.</source>
      <translation>Las coordenadas de «{layer}» parecen grados, pero su SRC, {crs}, es proyectado. Asigne a la capa su SRC verdadero.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>The coordinates of “{layer}” do not fit its CRS, {crs}: they lie off the globe. Set the layer's true CRS.</source>
      <translation>Las coordenadas de «{layer}» no encajan con su SRC, {crs}: caen fuera del globo. Establezca el SRC verdadero de la capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>“{layer}” has values that usually mean no data, and they are counted as classes: {values}. If they are not classes, add them to {arg.ignore}.</source>
      <translation>«{layer}» tiene valores que suelen significar ausencia de datos, y se cuentan como clases: {values}. Si no son clases, añádalos a {arg.ignore}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>Ignored values are left out ({values}); they cover {share:.2%} of the map.</source>
      <translation>Se excluyen los valores ignorados ({values}); cubren el {share:.2%} del mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>Every class of “{layer}” is among the values to ignore. Ignore fewer.</source>
      <translation>Todas las clases de «{layer}» están entre los valores que se ignoran. Ignore menos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>“{layer}” holds no classes. Check its band or field, and its nodata.</source>
      <translation>«{layer}» no contiene clases. Revise su banda o su campo, y su valor sin datos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/class_map.py" />
      <source>No class of “{layer}” ({crs}) lies in the study area “{area}” ({area_crs}). Check that they overlap, and that each has the right CRS.</source>
      <translation>Ninguna clase de «{layer}» ({crs}) está en el área de estudio «{area}» ({area_crs}). Compruebe que se superponen y que cada capa tiene el SRC correcto.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>it cannot be opened</source>
      <translation>no se puede abrir</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>“{layer}” is placed by control points, so its cells form no grid. Warp it with nearest-neighbour resampling first.</source>
      <translation>«{layer}» está georreferenciada con puntos de control, así que sus celdas no forman una cuadrícula. Reproyéctela antes con remuestreo por vecino más próximo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>it holds complex numbers</source>
      <translation>contiene números complejos</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>“{layer}” cannot be read in full ({reason}). Check that the file is complete and, for a mosaic, that all its sources are in place.</source>
      <translation>«{layer}» no se puede leer por completo ({reason}). Compruebe que el archivo está íntegro y, si es un mosaico, que todas sus fuentes están en su sitio.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>some of its cells are missing</source>
      <translation>faltan algunas de sus celdas</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/gdal_raster.py" />
      <source>“{layer}” is a web map, or another layer whose cells cannot be read exactly. Use the classified raster itself, such as a GeoTIFF.</source>
      <translation>«{layer}» es un mapa web, u otra capa cuyas celdas no se pueden leer con exactitud. Use el propio ráster clasificado, por ejemplo un GeoTIFF.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/line_frame.py" />
      <source>“{layer}” has no line to draw along. Check its CRS and its field, and that it meets the map and the study area.</source>
      <translation>«{layer}» no tiene ninguna línea sobre la que extraer. Revise su SRC y su campo, y que toque el mapa y el área de estudio.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/overlay.py" />
      <source>The reference spans {share:.3g}% of the map's extent, and the rest of the map was not read. The results describe only where both have a class.</source>
      <translation>La referencia abarca el {share:.3g}% de la extensión del mapa, y el resto del mapa no se leyó. Los resultados describen solo los lugares donde ambos tienen clase.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/overlay.py" />
      <source>Cells where “{layer}” is absent or has no data ({values}) are left out: {cells:,}.</source>
      <translation>Se excluyen las celdas donde «{layer}» falta o no tiene datos ({values}): {cells:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/overlay.py" />
      <source>“{map}” and “{other}” have no class at the same location in the study area. {extents} Check that they overlap, and that each has the right CRS and nodata.</source>
      <translation>«{map}» y «{other}» no tienen clase en ninguna ubicación común del área de estudio. {extents} Compruebe que se superponen, y que el SRC y el valor sin datos de cada uno son correctos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/overlay.py" />
      <source>“{map}” and “{other}” have no class at the same location. {extents} Check that they overlap, and that each has the right CRS and nodata.</source>
      <translation>«{map}» y «{other}» no tienen clase en ninguna ubicación común. {extents} Compruebe que se superponen, y que el SRC y el valor sin datos de cada uno son correctos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>Polygons of “{layer}” overlap, by {share:.3g}% of the map's area. Each location is counted once, for the polygon that comes later in the layer.</source>
      <translation>Hay polígonos de «{layer}» superpuestos, en el {share:.3g}% del área del mapa. Cada lugar se cuenta una vez, para el polígono que va después en la capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>Invalid polygons in “{layer}” were repaired for this run: {count:,}.</source>
      <translation>Polígonos no válidos de «{layer}» reparados para esta ejecución: {count:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>Polygons of “{layer}” with no class are left out: {count:,}.</source>
      <translation>Se excluyen los polígonos de «{layer}» sin clase: {count:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>Features of “{layer}” with no polygon are left out: {count:,}.</source>
      <translation>Se excluyen los objetos de «{layer}» sin polígono: {count:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>field {field}</source>
      <translation>campo {field}</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>each feature</source>
      <translation>cada objeto</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygon_map.py" />
      <source>The field “{field}” of “{layer}” has {count:,} different values, too many for classes. Choose the field that holds the class.</source>
      <translation>El campo «{field}» de «{layer}» tiene {count:,} valores distintos, demasiados para ser clases. Elija el campo que contiene la clase.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/polygons.py" />
      <source>A geometry operation failed ({reason}). Run “Fix geometries” on the layers.</source>
      <translation>Falló una operación geométrica ({reason}). Ejecute «Corregir geometrías» en las capas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/probe.py" />
      <source>The map has no CRS, so it can have no radius of {radius:g} metres.</source>
      <translation>El mapa no tiene SRC, así que no admite un radio de {radius:g} metros.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_frame.py" />
      <source>A setback can span at most {limit} cells of the map. Use a smaller one.</source>
      <translation>Una franja de exclusión puede abarcar como máximo {limit} celdas del mapa. Use una menor.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>“{layer}” looks like a continuous surface, not a map of classes: it has many fractional values, or more than {limit:,} different ones. For measurements such as biomass or canopy cover, use “Assess a continuous map” (assesscontinuous). For suitability scores, use “Assess a presence model” (assesspresence) or “Compare presence models” (comparemodels). For classes, reclassify it first.</source>
      <translation>«{layer}» parece una superficie continua, no un mapa de clases: tiene muchos valores fraccionarios, o más de {limit:,} distintos. Para medidas como biomasa o cobertura de dosel, use «Evaluar un mapa continuo» (assesscontinuous). Para puntuaciones de idoneidad, use «Evaluar un modelo de presencia» (assesspresence) o «Comparar modelos de presencia» (comparemodels). Para clases, reclasifíquela primero.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>band {band}</source>
      <translation>banda {band}</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>nodata, or no class in the attribute table</source>
      <translation>sin datos, o sin clase en la tabla de atributos</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>masked, or not a number</source>
      <translation>enmascaradas o no numéricas</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>Cells with no data ({values}) are left out: {cells:,} in “{layer}”.</source>
      <translation>Se excluyen las celdas sin datos ({values}): {cells:,} en «{layer}».</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>“{layer}” is rotated. Its own cells were counted, not the resampled ones that QGIS draws.</source>
      <translation>«{layer}» está rotada. Se contaron sus propias celdas, no las remuestreadas que dibuja QGIS.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/raster_map.py" />
      <source>A threshold cannot be applied to a column of the attribute table of “{layer}”. Leave {arg.map_field} empty, or reclassify the raster to that column first.</source>
      <translation>No se puede aplicar un umbral a una columna de la tabla de atributos de «{layer}». Deje {arg.map_field} vacío, o reclasifique antes el ráster según esa columna.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/reprojection.py" />
      <source>A polygon of “{layer}” has an edge from longitude {start:g} to {end:g}. If it crosses 180°, split the polygon there or use longitudes from 0 to 360. If it goes round the globe, add vertices with “Densify by interval”.</source>
      <translation>Un polígono de «{layer}» tiene un lado que va de la longitud {start:g} a {end:g}. Si cruza los 180°, divida ahí el polígono o use longitudes de 0 a 360. Si rodea el globo, añada vértices con «Densificar por intervalo».</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/reprojection.py" />
      <source>“{layer}” cannot be transformed from {source} to {target}. Check that each layer has the right CRS.</source>
      <translation>«{layer}» no se puede transformar de {source} a {target}. Compruebe que cada capa tiene el SRC correcto.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/sample_polygons.py" />
      <source>Polygons too small to hold a cell's centre count as the one cell under their middle: {count:,}.</source>
      <translation>Los polígonos demasiado pequeños para contener el centro de una celda cuentan como la celda situada bajo su parte central: {count:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/sample_polygons.py" />
      <source>Sample polygons overlap: later ones cover {share:.3g}% of the area drawn, in {count:,} of the polygons. Each location is counted once, for the later polygon.</source>
      <translation>Hay polígonos de muestra superpuestos: los posteriores cubren el {share:.3g}% del área dibujada, en {count:,} de los polígonos. Cada lugar se cuenta una vez, para el polígono posterior.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/study_area.py" />
      <source>The study area “{layer}” has no polygons. Check its selection and filter.</source>
      <translation>El área de estudio «{layer}» no tiene polígonos. Revise su selección y su filtro.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/study_area.py" />
      <source>“{layer}” has more than {limit:,} regions. Choose a field with fewer.</source>
      <translation>«{layer}» tiene más de {limit:,} regiones. Elija un campo con menos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/study_area.py" />
      <source>“{layer}” has no named polygon near the map. Check its CRS and its field.</source>
      <translation>«{layer}» no tiene ningún polígono con nombre cerca del mapa. Revise su SRC y su campo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/surface.py" />
      <source>“{layer}” has no values in the area to assess. Check its band and nodata, {arg.ignore} and {arg.study_area}.</source>
      <translation>«{layer}» no tiene valores en el área que se evalúa. Revise su banda y su valor sin datos, {arg.ignore} y {arg.study_area}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/surface.py" />
      <source>Plots that lie partly on no data have the mean of the rest: {count:,}.</source>
      <translation>Parcelas situadas en parte sobre celdas sin datos, que reciben la media del resto: {count:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/maps/zonal_statistics.py" />
      <source>“{layer}” has no value in any class of “{map}”. Check that they overlap, and that each has the right CRS and nodata.</source>
      <translation>«{layer}» no tiene valores en ninguna clase de «{map}». Compruebe que se superponen, y que el SRC y el valor sin datos de cada uno son correctos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/record_selection.py" />
      <source>“{table}” has no geometry, so a boundary cannot apply. Clear the boundary.</source>
      <translation>«{table}» no tiene geometría, así que no se puede aplicar un límite. Quite el límite.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/record_selection.py" />
      <source>“{table}” has no rows. Check its selection and filter.</source>
      <translation>«{table}» no tiene filas. Revise su selección y su filtro.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/record_selection.py" />
      <source>No feature of “{table}” ({crs}) lies within “{boundary}” ({boundary_crs}). Check that they overlap, and that each has the right CRS.</source>
      <translation>Ningún objeto de «{table}» ({crs}) está dentro de «{boundary}» ({boundary_crs}). Compruebe que se superponen y que cada capa tiene el SRC correcto.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/samples.py" />
      <source>“{samples}” has no locations, so “{layer}” cannot be read at the sample units. Load it as points, or choose the field that holds that class.</source>
      <translation>«{samples}» no tiene ubicaciones, así que «{layer}» no se puede leer en las unidades de muestreo. Cárguela como puntos, o elija el campo que contiene esa clase.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/samples.py" />
      <source>“{samples}” must hold points for “{layer}” to be read at them.</source>
      <translation>«{samples}» debe contener puntos para poder leer «{layer}» en ellos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/features.py" />
      <source>It has {count:,} rows, and the limit is {limit:,}. Select fewer.</source>
      <translation>Tiene {count:,} filas, y el límite es {limit:,}. Seleccione menos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/features.py" />
      <source>Feature {id} has several points, and a sample unit has one. Split it with “Multipart to singleparts”.</source>
      <translation>El objeto {id} tiene varios puntos, y una unidad de muestreo tiene uno solo. Divídalo con «Multiparte a monoparte».</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>The file is over {limit:,} MB. Save the table as a GeoPackage.</source>
      <translation>El archivo supera los {limit:,} MB. Guarde la tabla como GeoPackage.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>It is not {encoding} text. Save it as “CSV UTF-8”, or as an XLSX or ODS file, or load it as a layer and set the layer's encoding.</source>
      <translation>No es texto {encoding}. Guárdelo como «CSV UTF-8», o como archivo XLSX u ODS, o cárguelo como capa e indique la codificación de la capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>The file cannot be read ({cause}).</source>
      <translation>No se puede leer el archivo ({cause}).</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>It has no sheet “{name}”. Its sheets are: {sheets}.</source>
      <translation>No tiene la hoja «{name}». Sus hojas son: {sheets}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>“{table}” has a title above its column names, which QGIS has taken for them. Delete the title from the file, or add it as delimited text and set “Number of header lines to discard”.</source>
      <translation>«{table}» tiene un título encima de los nombres de columna, y QGIS lo ha tomado por ellos. Borre el título del archivo, o añádalo como texto delimitado y ajuste «Número de líneas de encabezamiento a descartar».</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>The sheet “{name}” holds no table. {sheet_list}</source>
      <translation>La hoja «{name}» no contiene ninguna tabla. {sheet_list}</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/files.py" />
      <source>The workbook's sheets are: {sheets}. To read another, load it as a layer, or add |layername= and its name to the path.</source>
      <translation>Las hojas del libro son: {sheets}. Para leer otra, cárguela como capa, o añada |layername= y su nombre a la ruta.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/source.py" />
      <source>Problem with {input}: {problem}</source>
      <translation>Problema con {input}: {problem}</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/source.py" />
      <source>The fields of “{layer}” are: {fields}.</source>
      <translation>Los campos de «{layer}» son: {fields}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/source.py" />
      <source>“{table}” has no field “{field}”. {field_list}</source>
      <translation>«{table}» no tiene el campo «{field}». {field_list}</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/tables/source.py" />
      <source>the field “{field}” of “{table}”</source>
      <translation>el campo «{field}» de «{table}»</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/team_files.py" />
      <source>{arg.samples} needs a field “sample_id” with an id for each unit.</source>
      <translation>{arg.samples} necesita un campo «sample_id» con un identificador para cada unidad.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/team_files.py" />
      <source>{arg.samples} must be a layer of points with a CRS, and not empty.</source>
      <translation>{arg.samples} debe ser una capa de puntos con SRC, y no estar vacía.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/team_files.py" />
      <source>The plots would have {count:,} sub-points, and the limit is {limit:,}.</source>
      <translation>Las parcelas tendrían {count:,} subpuntos, y el límite es {limit:,}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/team_files.py" />
      <source>{count:,} points of {arg.samples} have no location on the globe.</source>
      <translation>{count:,} puntos de {arg.samples} no tienen ubicación en el globo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/team_files.py" />
      <source>“{file}” cannot be read as a table, a layer of points or a KML file.</source>
      <translation>«{file}» no se puede leer como tabla, capa de puntos ni archivo KML.</translation>
    </message>
    <message>
      <location filename="../processing_provider/sources/training.py" />
      <source>“{layer}” has no locations, so the sample cannot be checked against the training data. Check its selection and filter, or clear {arg.training}.</source>
      <translation>«{layer}» no tiene ubicaciones, así que la muestra no se puede cotejar con los datos de entrenamiento. Revise su selección y su filtro, o deje vacío {arg.training}.</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Not set</source>
      <translation>No establecido</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Temporary, unless you choose a file</source>
      <translation>Temporal, salvo que elija un archivo</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Add a layer: {title}</source>
      <translation>Añadir una capa: {title}</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Everywhere</source>
      <translation>Todo el territorio</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Selected features only ({count})</source>
      <translation>Solo objetos seleccionados ({count})</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Add files…</source>
      <translation>Añadir archivos…</translation>
    </message>
    <message>
      <location filename="../ui/forms/controls.py" />
      <source>Remove from the list</source>
      <translation>Quitar de la lista</translation>
    </message>
    <message>
      <location filename="../ui/forms/form.py" />
      <source>More options</source>
      <translation>Más opciones</translation>
    </message>
    <message>
      <location filename="../ui/forms/form.py" />
      <source>Output files and layers</source>
      <translation>Archivos y capas de salida</translation>
    </message>
    <message>
      <location filename="../ui/labelling/chart.py" />
      <source>Group: {name}</source>
      <translation>Grupo: {name}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/chart.py" />
      <source>Reading the time series…</source>
      <translation>Leyendo la serie temporal…</translation>
    </message>
    <message>
      <location filename="../ui/labelling/chart.py" />
      <source>The time series has no data here.</source>
      <translation>La serie temporal no tiene datos aquí.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/chart.py" />
      <source>The time series cannot be read: {cause}</source>
      <translation>No se puede leer la serie temporal: {cause}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/chart.py" />
      <source>The chart needs the Python package matplotlib.</source>
      <translation>El gráfico necesita el paquete de Python matplotlib.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/controller.py" />
      <source>Stopped, because the layer now has another data source.</source>
      <translation>Se detuvo, porque la capa tiene ahora otra fuente de datos.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/controller.py" />
      <source>Cannot interpret</source>
      <translation>No interpretable</translation>
    </message>
    <message>
      <location filename="../ui/labelling/controller.py" />
      <source>Reason</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <location filename="../ui/labelling/controller.py" />
      <source>This sample unit has no location: the views do not show it.</source>
      <translation>Esta unidad de muestreo no tiene ubicación: no aparece en las vistas.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/controller.py" />
      <source>All done. Every label is saved.</source>
      <translation>Terminado. Todas las etiquetas están guardadas.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>Label a sample</source>
      <translation>Etiquetar una muestra</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>Save the temporary sample in a new file</source>
      <translation>Guardar la muestra temporal en un archivo nuevo</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>Reading the map…</source>
      <translation>Leyendo el mapa…</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>The note on unit {id} could not be saved: {note}</source>
      <translation>No se pudo guardar la nota de la unidad {id}: {note}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>Save the plots in a new file</source>
      <translation>Guardar las parcelas en un archivo nuevo</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>GeoPackage</source>
      <translation>GeoPackage</translation>
    </message>
    <message>
      <location filename="../ui/labelling/panel.py" />
      <source>“{layer}” is temporary, and its labels would be lost. Save it first.</source>
      <translation>«{layer}» es temporal, y sus etiquetas se perderían. Guárdela primero.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/plots.py" />
      <source>Plots need a CRS and a point for every unit, which “{layer}” lacks.</source>
      <translation>Las parcelas necesitan un SRC y un punto por unidad, y «{layer}» no los tiene.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/plots.py" />
      <source>Plots need a distinct id for every unit, but “{field}” has blanks or repeats.</source>
      <translation>Las parcelas necesitan un identificador distinto por unidad, pero «{field}» tiene valores vacíos o repetidos.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/plots.py" />
      <source>{layer} (plots)</source>
      <translation>{layer} (parcelas)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/plots.py" />
      <source>The plots of “{layer}” could not be created: {details}</source>
      <translation>No se pudieron crear las parcelas de «{layer}»: {details}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>Name the field in which the first label is to be kept.</source>
      <translation>Indique el campo en el que se conservará la primera etiqueta.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>Type your name under “Your name”.</source>
      <translation>Escriba su nombre en «Su nombre».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>No sample unit is selected in “{layer}”. Select some first.</source>
      <translation>No hay unidades de muestreo seleccionadas en «{layer}». Seleccione algunas primero.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>No labelled unit of “{layer}” is in disagreement.</source>
      <translation>Ninguna unidad etiquetada de «{layer}» presenta desacuerdo.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>No unit of “{layer}” is disputed.</source>
      <translation>Ninguna unidad de «{layer}» tiene desacuerdo.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>Choose a map, or a field to compare the labels with.</source>
      <translation>Elija un mapa, o un campo con el que comparar las etiquetas.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>A tie-break is saved in “{expected}”. Choose that field, not “{field}”.</source>
      <translation>Un desempate se guarda en «{expected}». Elija ese campo, no «{field}».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>No unit is assigned to “{name}”. The interpreters are: {names}.</source>
      <translation>No hay ninguna unidad asignada a «{name}». Los intérpretes son: {names}.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>“{field}” holds the team's agreed labels. Choose a label field of your own.</source>
      <translation>«{field}» contiene las etiquetas acordadas por el equipo. Elija un campo de etiquetas propio.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/queues.py" />
      <source>“{layer}” has no field “{field}”. Choose the output of “Import labels”, or another task.</source>
      <translation>«{layer}» no tiene el campo «{field}». Elija la salida de «Importar etiquetas», u otra tarea.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>Not undone: the label of unit {id} has since been changed elsewhere.</source>
      <translation>No se deshizo: la etiqueta de la unidad {id} se cambió después en otro lugar.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>None of these units has the id “{id}”.</source>
      <translation>Ninguna de estas unidades tiene el identificador «{id}».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>“{name}” is a class already.</source>
      <translation>«{name}» ya es una clase.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>Nothing has been labelled yet.</source>
      <translation>Aún no se ha etiquetado nada.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>There is no map to assess. Stop, and choose the map under test.</source>
      <translation>No hay ningún mapa que evaluar. Pulse «Detener» y elija el mapa evaluado.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session.py" />
      <source>“{layer}” has no sample units to show. Check that it is not filtered.</source>
      <translation>«{layer}» no tiene unidades de muestreo que presentar. Compruebe que no está filtrada.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Unit {id}: {label}</source>
      <translation>Unidad {id}: {label}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Unit {id}</source>
      <translation>Unidad {id}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>cannot interpret ({reason})</source>
      <translation>no interpretable ({reason})</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Selected: {count}. Press a class key, or Esc to clear.</source>
      <translation>Seleccionados: {count}. Pulse una tecla de clase, o Esc para deseleccionar.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>A class key labels all {count}. Click or drag to select fewer.</source>
      <translation>Una tecla de clase etiqueta los {count}. Haga clic o arrastre para seleccionar menos.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Click or drag to select exceptions. Enter goes to the next plot.</source>
      <translation>Haga clic o arrastre para seleccionar excepciones. Intro pasa a la parcela siguiente.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>No data</source>
      <translation>Sin datos</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Review: the first label is kept in “{field}”.</source>
      <translation>Revisión: la primera etiqueta se conserva en «{field}».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Not blind: seeing the map makes it look better than it is.</source>
      <translation>No es a ciegas: ver el mapa hace que parezca mejor de lo que es.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>No map was chosen, so none is hidden. Switch it off yourself.</source>
      <translation>No se eligió ningún mapa, así que no se oculta ninguno. Desactívelo usted.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Blind: the map and the sample are not drawn.</source>
      <translation>A ciegas: el mapa y la muestra no se dibujan.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>{done:,} of {total:,} reviewed</source>
      <translation>{done:,} de {total:,} revisadas</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>{done:,} of {total:,} labelled</source>
      <translation>{done:,} de {total:,} etiquetadas</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Back (Left arrow)</source>
      <translation>Atrás (flecha izquierda)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Skip (Right arrow)</source>
      <translation>Saltar (flecha derecha)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Next unlabelled (End)</source>
      <translation>Siguiente sin etiquetar (Fin)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Undo the last label (Backspace)</source>
      <translation>Deshacer la última etiqueta (Retroceso)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Centre again (Home)</source>
      <translation>Volver a centrar (Inicio)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Go to id</source>
      <translation>Ir al ID</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Latitude and longitude (WGS 84)</source>
      <translation>Latitud y longitud (WGS 84)</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Viewer</source>
      <translation>Visor</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Open this location in your web browser</source>
      <translation>Abrir esta ubicación en el navegador web</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Other %</source>
      <translation>Otro %</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Add a class</source>
      <translation>Añadir clase</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Cloud or shadow</source>
      <translation>Nube o sombra</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>No imagery</source>
      <translation>Sin imágenes</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Imagery too coarse</source>
      <translation>Resolución insuficiente</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Ambiguous</source>
      <translation>Ambiguo</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Other…</source>
      <translation>Otro…</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Add a view</source>
      <translation>Añadir vista</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Scale</source>
      <translation>Escala</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Assess what has been labelled</source>
      <translation>Evaluar lo etiquetado</translation>
    </message>
    <message>
      <location filename="../ui/labelling/session_page.py" />
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>The questions could not be saved with “{layer}”: {details}</source>
      <translation>No se pudieron guardar las preguntas con «{layer}»: {details}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>Choose the field for the labels, or type a new name.</source>
      <translation>Elija el campo para las etiquetas, o escriba un nombre nuevo.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>Type your name, or untick “Interpreter”.</source>
      <translation>Escriba su nombre, o desmarque «Intérprete».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>The field “{field}” is chosen twice. Give each purpose its own field.</source>
      <translation>El campo «{field}» está elegido dos veces. Use un campo distinto para cada fin.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>The field “{field}” cannot be written to. Choose a saved text or number field that is not part of the sample's design, or type a new name.</source>
      <translation>No se puede escribir en el campo «{field}». Elija un campo guardado, de texto o numérico, que no forme parte del diseño de la muestra, o escriba un nombre nuevo.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>“{field}” is too long for a Shapefile. Use a name of ten letters at most.</source>
      <translation>«{field}» es demasiado largo para un Shapefile. Use un nombre de diez letras como máximo.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>“{layer}” has unsaved edits. Save or discard them first, so that these fields can be added: {fields}.</source>
      <translation>«{layer}» tiene ediciones sin guardar. Guárdelas o descártelas antes, para poder añadir estos campos: {fields}.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/settings.py" />
      <source>These fields could not be added to “{layer}”: {fields}. Another program may have locked it, or its format may not allow these names.</source>
      <translation>No se pudieron añadir estos campos a «{layer}»: {fields}. Puede que otro programa la haya bloqueado, o que su formato no admita estos nombres.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Feature number</source>
      <translation>Número de objeto</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>The map</source>
      <translation>El mapa</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>No map</source>
      <translation>Sin mapa</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>It supplies the classes, and is hidden while you label blind.</source>
      <translation>Aporta las clases, y se oculta mientras etiqueta a ciegas.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Type a new name to add a field. Each interpreter needs a field of their own.</source>
      <translation>Escriba un nombre nuevo para añadir un campo. Cada intérprete necesita su propio campo.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Label blind</source>
      <translation>Etiquetar a ciegas</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Label my units blind</source>
      <translation>Etiquetar mis unidades a ciegas</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Break ties blind</source>
      <translation>Desempatar a ciegas</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Label with everything shown</source>
      <translation>Etiquetar con todo a la vista</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Review disagreements</source>
      <translation>Revisar los desacuerdos</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Review the selection</source>
      <translation>Revisar la selección</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Map under test</source>
      <translation>Mapa evaluado</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Band</source>
      <translation>Banda</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Class field</source>
      <translation>Campo de clase</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Save labels in</source>
      <translation>Guardar etiquetas en</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Task</source>
      <translation>Tarea</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Your name</source>
      <translation>Su nombre</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Compare with</source>
      <translation>Comparar con</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Keep first label in</source>
      <translation>Primera etiqueta en</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>One class</source>
      <translation>Una clase</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Cover fraction</source>
      <translation>Fracción de cobertura</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Grid of sub-points</source>
      <translation>Cuadrícula de subpuntos</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source> per side</source>
      <translation> por lado</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Response</source>
      <translation>Respuesta</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Sub-points</source>
      <translation>Subpuntos</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Plot side</source>
      <translation>Lado de parcela</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Also record</source>
      <translation>Registrar también</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>A note</source>
      <translation>Una nota</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Time spent</source>
      <translation>Tiempo empleado</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Further questions</source>
      <translation>Preguntas adicionales</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Further questions, one per line:
Year of change: 2015-2024
Driver: Fire; Logging</source>
      <translation>Preguntas adicionales, una por línea:
Año del cambio: 2015-2024
Causa: Fuego; Tala</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>One cell</source>
      <translation>Una celda</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Other maps, strata or any layer that could bias your labels.</source>
      <translation>Otros mapas, estratos o cualquier capa que pueda sesgar sus etiquetas.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Shuffle the order</source>
      <translation>Orden aleatorio</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>A sample listed class by class reveals the map's class.</source>
      <translation>Una muestra ordenada por clases revela la clase del mapa.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Classes that the map lacks, separated by semicolons.</source>
      <translation>Clases que faltan en el mapa, separadas por punto y coma.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>A multi-band raster, or a group of rasters, to chart.</source>
      <translation>Un ráster multibanda, o un grupo de rásteres, para el gráfico.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Choose a viewer, or type a URL with {lat} and {lon}.</source>
      <translation>Elija un visor, o escriba una URL con {lat} y {lon}.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Preload the next units</source>
      <translation>Precargar las unidades siguientes</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Time series</source>
      <translation>Serie temporal</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Web viewer</source>
      <translation>Visor web</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Added classes</source>
      <translation>Clases añadidas</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>Also hide</source>
      <translation>Ocultar también</translation>
    </message>
    <message>
      <location filename="../ui/labelling/setup_page.py" />
      <source>As in its style</source>
      <translation>Según su estilo</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>A sample unit cannot be read from “{layer}”. It was deleted, or is locked.</source>
      <translation>No se puede leer una unidad de muestreo de «{layer}». Se eliminó, o está bloqueada.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>“{layer}” has no field “{field}”. Choose another.</source>
      <translation>«{layer}» no tiene el campo «{field}». Elija otro.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>“{layer}” is read-only, so labels cannot be saved in it. Make it writable, or export it to a GeoPackage and label that.</source>
      <translation>«{layer}» es de solo lectura, así que no se pueden guardar etiquetas en ella. Permita la escritura, o expórtela a un GeoPackage y etiquete esa copia.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>“{layer}” is being edited in a transaction, where labels could be rolled back. Switch editing off first.</source>
      <translation>«{layer}» se está editando en una transacción, donde las etiquetas podrían revertirse. Desactive antes la edición.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>The field “{field}” is no longer in “{layer}”. Stop and start again.</source>
      <translation>El campo «{field}» ya no está en «{layer}». Pulse «Detener» y empiece de nuevo.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>Not saved: this unit was moved or renumbered meanwhile. Look at it again.</source>
      <translation>No se guardó: entretanto esta unidad se movió o cambió de número. Vuelva a examinarla.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>Not saved: this unit has unsaved edits of yours. Save or discard the edits to “{layer}” first.</source>
      <translation>No se guardó: esta unidad tiene ediciones suyas sin guardar. Guarde o descarte antes las ediciones de «{layer}».</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>Cannot save to “{layer}”. Another program may have locked it, or the disk may be full or read-only. Correct that and try again.</source>
      <translation>No se puede guardar en «{layer}». Puede que otro programa la haya bloqueado, o que el disco esté lleno o sea de solo lectura. Corríjalo y vuelva a intentarlo.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>The field “{field}” cannot hold “{value}”. Use a text field that is long enough, best in a GeoPackage.</source>
      <translation>El campo «{field}» no puede contener «{value}». Use un campo de texto de longitud suficiente, mejor en un GeoPackage.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>“{layer}” is temporary and must be saved first. Switch its editing off.</source>
      <translation>«{layer}» es temporal y hay que guardarla primero. Desactive su edición.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>“{layer}” is temporary and must be saved first. Clear its filter.</source>
      <translation>«{layer}» es temporal y hay que guardarla primero. Quite su filtro.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>{path} exists already. Choose a new name.</source>
      <translation>{path} ya existe. Elija un nombre nuevo.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/store.py" />
      <source>The sample could not be saved to {path}. Choose another file.</source>
      <translation>No se pudo guardar la muestra en {path}. Elija otro archivo.</translation>
    </message>
    <message>
      <location filename="../ui/labelling/views.py" />
      <source>Layer or map theme of this view</source>
      <translation>Capa o tema de mapa de esta vista</translation>
    </message>
    <message>
      <location filename="../ui/labelling/views.py" />
      <source>Close this view</source>
      <translation>Cerrar esta vista</translation>
    </message>
    <message>
      <location filename="../ui/labelling/views.py" />
      <source>Theme: {name}</source>
      <translation>Tema: {name}</translation>
    </message>
    <message>
      <location filename="../ui/labelling/views.py" />
      <source>Labelling views</source>
      <translation>Vistas de etiquetado</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Plan, assess and compare…</source>
      <translation>Planificar, evaluar y comparar…</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Label a sample…</source>
      <translation>Etiquetar una muestra…</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Manual</source>
      <translation>Manual</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Ready-made models</source>
      <translation>Modelos predefinidos</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Plan, then draw…</source>
      <translation>Planificar y luego extraer…</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Assess two maps, then compare them…</source>
      <translation>Evaluar dos mapas y luego compararlos…</translation>
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Open this file with Processing ▸ Model Designer: {path}</source>
      <translation>Abra este archivo con Procesos ▸ Diseñador de modelos: {path}</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Margin of user's accuracy</source>
      <translation>Margen de exactitud del usuario</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Margin of area</source>
      <translation>Margen de área</translation>
    </message>
    <message numerus="yes">
      <location filename="../ui/pages/allocation_table.py" />
      <source>{count} sample units to label</source>
      <translation>
        <numerusform>{count} unidad de muestreo por etiquetar</numerusform>
        <numerusform>{count} unidades de muestreo por etiquetar</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>A stratum with no sample units cannot be assessed. Give each one at least 2.</source>
      <translation>Un estrato sin unidades de muestreo no se puede evaluar. Dé al menos 2 a cada uno.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>No new sample units are needed for that margin.</source>
      <translation>No hacen falta nuevas unidades de muestreo para ese margen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../ui/pages/allocation_table.py" />
      <source>{count} new sample units to label</source>
      <translation>
        <numerusform>{count} nueva unidad de muestreo por etiquetar</numerusform>
        <numerusform>{count} nuevas unidades de muestreo por etiquetar</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>It is {margin} now.</source>
      <translation>Ahora es de {margin}.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Map classes ({allocation})</source>
      <translation>Clases del mapa ({allocation})</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>{design}: {count} sample units</source>
      <translation>{design}: {count} unidades de muestreo</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>By region, the widest expected margin is {margin}, in {region}.</source>
      <translation>Por regiones, el mayor margen esperado es {margin}, en {region}.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Expect a margin of {margin} points on overall accuracy.</source>
      <translation>Cabe esperar un margen de {margin} puntos en la exactitud global.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Expect a margin of {margin} on the area of {name}.</source>
      <translation>Cabe esperar un margen de {margin} en el área de {name}.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Map share</source>
      <translation>% del mapa</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Go back to the planned numbers</source>
      <translation>Volver a los números planificados</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Change a count to see its effect on the margins.</source>
      <translation>Cambie un recuento para ver su efecto en los márgenes.</translation>
    </message>
    <message>
      <location filename="../ui/pages/allocation_table.py" />
      <source>Designs with the same precision:</source>
      <translation>Diseños con la misma precisión:</translation>
    </message>
    <message>
      <location filename="../ui/pages/areas.py" />
      <source>The report has each region.</source>
      <translation>El informe incluye cada región.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>{used} of {count} points in plots can be used.</source>
      <translation>Se pueden usar {used} de {count} puntos de parcelas.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>{used} of {count} sample units can be used.</source>
      <translation>Se pueden usar {used} de {count} unidades de muestreo.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>All {count} sample units can be used.</source>
      <translation>Se pueden usar las {count} unidades de muestreo.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Left out: {reasons}.</source>
      <translation>Exclusiones: {reasons}.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Count</source>
      <translation>Recuento</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Counts as</source>
      <translation>Cuenta como</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Ordering the classes ranks them, as from low to high.</source>
      <translation>Ordenar las clases les da un rango, como de bajo a alto.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Move up.</source>
      <translation>Subir.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Move down.</source>
      <translation>Bajar.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Undo all changes to the classes</source>
      <translation>Deshacer los cambios en las clases</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Use “Counts as” to match, merge or leave out classes.</source>
      <translation>Use «Cuenta como» para emparejar, unir o excluir clases.</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Its own class</source>
      <translation>Su propia clase</translation>
    </message>
    <message>
      <location filename="../ui/pages/assess.py" />
      <source>Not on the map</source>
      <translation>No está en el mapa</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Plan and draw a new sample</source>
      <translation>Planificar y extraer una muestra nueva</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Draw the sample</source>
      <translation>Extraer la muestra</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Add to a labelled sample, to narrow its margin</source>
      <translation>Ampliar una muestra etiquetada para reducir su margen</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Draw the new sample units</source>
      <translation>Extraer las unidades nuevas</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Draw a simple random, grid or other sample</source>
      <translation>Extraer una muestra aleatoria simple, en cuadrícula u otra</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Select rows of a layer or table at random</source>
      <translation>Seleccionar al azar filas de una capa o tabla</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Select</source>
      <translation>Seleccionar</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Export a sample for a team to label</source>
      <translation>Exportar una muestra para que la etiquete un equipo</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Import the labels of a team</source>
      <translation>Importar las etiquetas de un equipo</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Import</source>
      <translation>Importar</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Measure the area of each class</source>
      <translation>Medir el área de cada clase</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Measure</source>
      <translation>Medir</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess</source>
      <translation>Evaluar</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess a map against a labelled sample</source>
      <translation>Evaluar un mapa con una muestra etiquetada</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Estimate areas by region and period</source>
      <translation>Estimar áreas por región y periodo</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess a presence model or a map of scores</source>
      <translation>Evaluar un modelo de presencia o un mapa de puntuaciones</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess a continuous map, such as biomass or height</source>
      <translation>Evaluar un mapa continuo, como biomasa o altura</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess an error (confusion) matrix that I already have</source>
      <translation>Evaluar una matriz de error (confusión) que ya tengo</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Assess a map against a complete reference map</source>
      <translation>Evaluar un mapa con un mapa de referencia completo</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Compare maps on the same sample</source>
      <translation>Comparar mapas con la misma muestra</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Drag the maps in the list to change their order.</source>
      <translation>Arrastre los mapas de la lista para cambiar su orden.</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Compare presence models or maps of scores</source>
      <translation>Comparar modelos de presencia o mapas de puntuaciones</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Compare the labels of several interpreters</source>
      <translation>Comparar las etiquetas de varios intérpretes</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>Compare assessments made on independent samples</source>
      <translation>Comparar evaluaciones con muestras independientes</translation>
    </message>
    <message>
      <location filename="../ui/pages/catalog.py" />
      <source>To get a results file, press “Save” above the report of an assessment.</source>
      <translation>Para obtener un archivo de resultados, pulse «Guardar» encima del informe de una evaluación.</translation>
    </message>
    <message>
      <location filename="../ui/pages/draw.py" />
      <source>Map class</source>
      <translation>Clase del mapa</translation>
    </message>
    <message>
      <location filename="../ui/pages/form_page.py" />
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../ui/pages/form_page.py" />
      <source>Label the sample…</source>
      <translation>Etiquetar la muestra…</translation>
    </message>
    <message>
      <location filename="../ui/pages/form_page.py" />
      <source>Choose this first.</source>
      <translation>Elija esto primero.</translation>
    </message>
    <message>
      <location filename="../ui/pages/form_page.py" />
      <source>Replace these existing files?</source>
      <translation>¿Reemplazar estos archivos existentes?</translation>
    </message>
    <message numerus="yes">
      <location filename="../ui/pages/form_page.py" />
      <source>{count} sample units are in the temporary layer “{layer}” (seed {seed}).</source>
      <translation>
        <numerusform>Hay {count} unidad de muestreo en la capa temporal «{layer}» (semilla {seed}).</numerusform>
        <numerusform>Hay {count} unidades de muestreo en la capa temporal «{layer}» (semilla {seed}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../ui/pages/form_page.py" />
      <source>{count} sample units are in the layer “{layer}” (seed {seed}).</source>
      <translation>
        <numerusform>Hay {count} unidad de muestreo en la capa «{layer}» (semilla {seed}).</numerusform>
        <numerusform>Hay {count} unidades de muestreo en la capa «{layer}» (semilla {seed}).</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Choose your inputs on the left, or press “Try the example”.</source>
      <translation>Elija sus entradas a la izquierda, o pulse «Probar el ejemplo».</translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Not ready yet</source>
      <translation>Aún no está listo</translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Nothing is created until you press “{button}”.</source>
      <translation>No se crea nada hasta que pulse «{button}».</translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Press “{button}” for the full report.</source>
      <translation>Pulse «{button}» para obtener el informe completo.</translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <location filename="../ui/pages/page.py" />
      <source>Choose “{input}”.</source>
      <translation>Elija «{input}».</translation>
    </message>
    <message>
      <location filename="../ui/pages/plan.py" />
      <source>None: plan for overall accuracy</source>
      <translation>Ninguna: planificar la exactitud global</translation>
    </message>
    <message>
      <location filename="../ui/pages/plan.py" />
      <source>Show the plan's report</source>
      <translation>Ver el informe del plan</translation>
    </message>
    <message>
      <location filename="../ui/runner.py" />
      <source>“{layer}” could not be loaded.</source>
      <translation>No se pudo cargar «{layer}».</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Sheet</source>
      <translation>Hoja</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Table</source>
      <translation>Tabla</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Contents</source>
      <translation>Índice</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Save figures</source>
      <translation>Guardar figuras</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Figure</source>
      <translation>Figura</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Width (mm)</source>
      <translation>Anchura (mm)</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Height (mm)</source>
      <translation>Altura (mm)</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>Resolution (dpi)</source>
      <translation>Resolución (ppp)</translation>
    </message>
    <message>
      <location filename="../ui/viewer/export.py" />
      <source>All figures</source>
      <translation>Todas las figuras</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>{path} is not the report of a recent run. Open it in a web browser.</source>
      <translation>{path} no es el informe de una ejecución reciente. Ábralo en un navegador web.</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>This report has no points or polygons to select. For a polygon map or a polygon reference, run the comparison from the Assess tab.</source>
      <translation>Este informe no tiene puntos ni polígonos que seleccionar. Con un mapa o una referencia de polígonos, ejecute la comparación desde la pestaña Evaluar.</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>The sample is not in this project. Add it to select its units: {source}</source>
      <translation>La muestra no está en este proyecto. Añádala para seleccionar sus unidades: {source}</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Reports of this session</source>
      <translation>Informes de esta sesión</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Click a number in the error matrix to select its features.</source>
      <translation>Haga clic en un número de la matriz de error para seleccionar sus objetos.</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Open in the browser</source>
      <translation>Abrir en el navegador</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Copy a table</source>
      <translation>Copiar una tabla</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Report as HTML…</source>
      <translation>Informe en HTML…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Report as PDF…</source>
      <translation>Informe en PDF…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Tables as a spreadsheet…</source>
      <translation>Tablas como hoja de cálculo…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Results for later comparison…</source>
      <translation>Resultados para comparar después…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Figures…</source>
      <translation>Figuras…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Finding the polygons…</source>
      <translation>Buscando los polígonos…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Selected in “{layer}”: {count} mapped as {map} and found to be {reference}.</source>
      <translation>Selección en «{layer}»: {count} clasificadas como {map} que resultaron ser {reference}.</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Copy this table</source>
      <translation>Copiar esta tabla</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Copied: {table}</source>
      <translation>Copiado: {table}</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Saving…</source>
      <translation>Guardando…</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>Saved: {path}</source>
      <translation>Guardado: {path}</translation>
    </message>
    <message>
      <location filename="../ui/viewer/page.py" />
      <source>{path} cannot be saved: {reason}</source>
      <translation>No se puede guardar {path}: {reason}</translation>
    </message>
    <message>
      <location filename="../ui/widgets.py" />
      <source>Open the manual</source>
      <translation>Abrir el manual</translation>
    </message>
    <message>
      <location filename="../ui/window.py" />
      <source>I want to:</source>
      <translation>Quiero:</translation>
    </message>
    <message>
      <location filename="../ui/window.py" />
      <source>Try the example</source>
      <translation>Probar el ejemplo</translation>
    </message>
    <message>
      <location filename="../ui/window.py" />
      <source>Plan and draw</source>
      <translation>Planificar y extraer</translation>
    </message>
    <message>
      <location filename="../ui/window.py" />
      <source>The report is ready.</source>
      <translation>El informe está listo.</translation>
    </message>
    <message>
      <location filename="../ui/window.py" />
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
  </context>
</TS>
