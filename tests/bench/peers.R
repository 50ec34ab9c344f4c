# Times one R package's fit with Sentei's settings, and prints a line a run: the seconds, and the model's error.
# Usage: Rscript peers.R PEER TABLE.csv RUNS
arguments <- commandArgs(trailingOnly = TRUE)
table <- read.csv(arguments[2])
features <- table[setdiff(names(table), c("y", "fold"))]
x <- as.matrix(features)
y <- table$y

lasso <- function(parallel) {
  # Sentei's grid. On its own, glmnet stops short of 100 values.
  top <- max(abs(cor(x, y))) * sqrt(mean((y - mean(y))^2))
  lambda <- top * 1e-4^seq(0, 1, length.out = 100)
  if (parallel) doMC::registerDoMC(2)
  list(
    fit = function() glmnet::cv.glmnet(x, y, lambda = lambda, foldid = table$fold, parallel = parallel),
    error = function(model) min(model$cvm)
  )
}

peer <- switch(arguments[1],
  "cv.glmnet" = lasso(parallel = FALSE),
  "cv.glmnet, two processes" = lasso(parallel = TRUE),
  "rpart" = list(
    fit = function() {
      rpart::rpart(y ~ ., features, cp = 0, minbucket = 5, minsplit = 10, maxdepth = 30,
                   maxcompete = 0, maxsurrogate = 0, xval = table$fold)
    },
    error = function(model) min(model$cptable[, "xerror"]) * mean((y - mean(y))^2)
  ),
  "ranger" = list(
    fit = function() ranger::ranger(x = x, y = factor(y), num.trees = 300, num.threads = 2, seed = 1),
    error = function(model) model$prediction.error
  ),
  "gbm" = list(
    # interaction.depth counts splits.
    fit = function() {
      gbm::gbm.fit(x, y, distribution = "bernoulli", n.trees = 500, interaction.depth = 5, shrinkage = 0.1,
                   n.minobsinnode = 5, bag.fraction = 1, keep.data = FALSE, verbose = FALSE)
    },
    error = function(model) mean((model$fit > 0) != y)
  )
)

# The first fit also loads the package.
invisible(peer$fit())
for (run in seq_len(as.integer(arguments[3]))) {
  seconds <- system.time(model <- peer$fit())[["elapsed"]]
  cat(seconds, peer$error(model), "\n")
}
