# The work of comparemodels with pROC: each AUC with its interval, its best threshold, and paired
# DeLong tests. Arguments: a CSV file of `reference` and score columns, and the output file.
suppressPackageStartupMessages(library(pROC))
arguments <- commandArgs(trailingOnly = TRUE)
points <- read.csv(arguments[1], colClasses = "numeric")
curves <- lapply(points[-1], function(scores) {
  roc(points$reference, scores, levels = c(0, 1), direction = "<")
})
intervals <- lapply(curves, ci.auc)
thresholds <- lapply(curves, coords, "best")
p <- combn(curves, 2, function(pair) roc.test(pair[[1]], pair[[2]], method = "delong")$p.value)
writeLines(format(p), arguments[2])
