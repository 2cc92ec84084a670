# The job of bench_area_estimation.py in R's survey: areas and changes by class and region, and
# transitions. Points are averaged by plot first, which is much faster than a two-stage design.
# Arguments: the table of points, the table of strata, and the output file.
suppressPackageStartupMessages(library(survey))
paths <- commandArgs(trailingOnly = TRUE)
points <- read.csv(paths[1], colClasses = "integer")
strata <- read.csv(paths[2])
fields <- grep("^y", names(points), value = TRUE)
classes <- sort(unique(points[[fields[1]]]))

plots <- points[!duplicated(points$plot), c("stratum", "region")]
plots$weight <- (strata$hectares / tabulate(plots$stratum))[plots$stratum]
design <- svydesign(ids = ~1, strata = ~stratum, weights = ~weight, data = plots)
point_counts <- c(table(points$plot))
average_by_plot <- function(labels, values) {
  rowsum(1 * outer(labels, values, "=="), points$plot) / point_counts
}

estimate_totals <- function(name, y, by_region = TRUE) {
  whole <- svytotal(y, design)
  regions <- if (by_region) svyby(y, plots["region"], design, svytotal)
  data.frame(
    name, area = c(coef(whole), if (by_region) coef(regions)),
    se = c(SE(whole), if (by_region) unlist(SE(regions))), row.names = NULL
  )
}

shares <- lapply(points[fields], average_by_plot, classes)
results <- Map(estimate_totals, fields, shares)
count <- length(fields)
for (pair in c(Map(c, 1:(count - 1), 2:count), list(c(1, count)))) {
  name <- paste(fields[pair], collapse = " to ")
  cells <- (points[[fields[pair[1]]]] - 1) * length(classes) + points[[fields[pair[2]]]]
  results <- c(results, list(
    estimate_totals(name, shares[[pair[2]]] - shares[[pair[1]]]),
    estimate_totals(name, average_by_plot(cells, seq_len(length(classes)^2)), FALSE)
  ))
}
write.csv(do.call(rbind, results), paths[3], row.names = FALSE)
