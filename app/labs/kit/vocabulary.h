#pragma once

#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/tables/dataset.h"
#include "widgets/model/frame.h"
#include "widgets/model/gesture.h"
#include "widgets/model/number_text.h"
#include "widgets/model/working_text.h"

namespace sentei::labs {

// The kit's and the common pieces' strings. Each lab has a context of its own.
SENTEI_TRANSLATION_CONTEXT(Labs)

// The names from other layers that labs use on every page.
using app::Dataset, app::DatasetPtr, app::UserError;
using ui::answerPart, ui::digitsThatSuffice, ui::digitsThatTellApart, ui::sumTexts, ui::workingTexts;
using ui::Axis, ui::Curve, ui::Dots, ui::Guide, ui::Label, ui::Plot, ui::Region, ui::Segments, ui::Tick;
using ui::Cell, ui::Grid, ui::GridRow, ui::TreeCard, ui::TreeDiagram;
using ui::ControlHint, ui::Figure, ui::Formula, ui::Frame, ui::Readout;
using ui::Emphasis, ui::Link, ui::Role, ui::Style;
using ui::Gesture, ui::Parameter, ui::PlacedPoint, ui::Value, ui::Xy;
using ui::numberText, ui::percentText, ui::rectangle, ui::subscript, ui::superscript, ui::testResult;

} // namespace sentei::labs
