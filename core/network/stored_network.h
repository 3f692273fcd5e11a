#pragma once

#include "core/network/network.h"
#include "core/support/error.h"
#include "core/support/model.h"

namespace chordline {

/// The network that a model's settings describe. A model without weights is one about to be trained.
inline Network networkOf(const Model& model, int lanes, int inputs, int outputs) {
    Network network(
        {lanes, inputs, model.settings[u"channels"_qs].toInt(), outputs, model.settings[u"blocks"_qs].toString()});
    if (!model.weights.empty() && model.weights.size() != network.layout().size())
        throw Error(Text::tr("the model's weights do not fit its settings"));
    return network;
}

} // namespace chordline
