sentei_library(sentei_core
    FOLDERS additive compare compare/detail data data/detail linear linear/detail study tree tree/detail
    LINKS Eigen3::Eigen
    PRIVATE_LINKS Boost::headers TBB::tbb)
