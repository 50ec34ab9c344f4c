# Writes the bundled data sets into the working folder: cd resources/data && Rscript make_bundled.R
# Needs Debian's r-base-core, r-cran-mass, r-cran-palmerpenguins and python3-sklearn.

sklearn <- function(file) file.path("/usr/lib/python3/dist-packages/sklearn/datasets/data", file)
save_set <- function(table, name) write.csv(table, paste0(name, ".csv"), quote = FALSE, row.names = FALSE)

# scikit-learn's first line gives the counts of rows and features, then the names of the classes.
read_classes <- function(file, columns) {
  classes <- strsplit(readLines(sklearn(file), n = 1), ",")[[1]][-(1:2)]
  table <- read.csv(sklearn(file), skip = 1, header = FALSE, col.names = columns)
  table[[ncol(table)]] <- classes[table[[ncol(table)]] + 1]
  table
}

diabetes <- read.table(sklearn("diabetes_data_raw.csv.gz"), col.names = c("age", "sex", "bmi", "bp", paste0("s", 1:6)))
diabetes$y <- read.table(sklearn("diabetes_target.csv.gz"))[[1]]
save_set(diabetes, "diabetes")

save_set(read_classes("iris.csv", c("sepal_length", "sepal_width", "petal_length", "petal_width", "species")), "iris")
save_set(read_classes("wine_data.csv", c(
  "alcohol", "malic_acid", "ash", "alcalinity_of_ash", "magnesium", "total_phenols", "flavanoids",
  "nonflavanoid_phenols", "proanthocyanins", "color_intensity", "hue", "od280_od315", "proline", "cultivar"
)), "wine")
nuclei <- c(
  "radius", "texture", "perimeter", "area", "smoothness", "compactness", "concavity", "concave_points", "symmetry",
  "fractal_dimension"
)
save_set(read_classes("breast_cancer.csv", c(nuclei, paste0(nuclei, "_se"), paste0("worst_", nuclei), "diagnosis")), "cancer")
save_set(palmerpenguins::penguins, "penguins")
save_set(datasets::longley, "longley")
save_set(datasets::anscombe, "anscombe")
save_set(MASS::whiteside, "whiteside")
save_set(cbind(race = rownames(MASS::hills), MASS::hills), "hills")
