#include "core/training/recipe.h"

#include "core/support/error.h"

namespace chordline {

std::vector<Recipe> Recipe::all() {
    std::vector<Recipe> recipes;
    Recipe recipe;
    // Each recipe is the one before it, with a change.
    const auto add = [&](const QString& name, const std::function<void()>& change) {
        change();
        recipe.name = name;
        recipes.push_back(recipe);
    };
    add(u"baseline"_qs, [&] {
        recipe.kind = u"svm"_qs;
        recipe.tuningFixes = recipe.whitened = false;
        recipe.features = {false, false, false};
    });
    add(u"tuning"_qs, [&] { recipe.tuningFixes = true; });
    add(u"whitening"_qs, [&] { recipe.whitened = true; });
    add(u"quad"_qs, [&] { recipe.features.quadratic = true; });
    add(u"prev"_qs, [&] { recipe.features.previous = true; });
    add(u"ew2"_qs, [&] { recipe.features.bass = true; });
    add(u"ew1"_qs, [&] {
        recipe.transpositions = true;
        recipe.cost = 400;
    });
    add(u"hmm"_qs, [&] {
        recipe.kind = u"hmm"_qs;
        recipe.features = {false, false, true};
    });
    add(u"network"_qs, [&] {
        recipe.kind = u"network"_qs;
        recipe.channels = 48;
        recipe.blocks = u"t1 t2 lanes t4 t8 repeats lanes t16 mean t1 lanes repeats t3 t9"_qs;
        recipe.schedule.steps = 2000;
        recipe.schedule.examplesPerStep = 5;
        recipe.schedule.peakRate = 0.004F;
        recipe.schedule.decay = 0.15F;
    });
    add(u"rhythm"_qs, [&] {
        recipe.kind = u"rhythm"_qs;
        recipe.channels = 48;
        recipe.blocks = u"t1 t2 t4 t8 t16 t32 t64 t128 mean t3 t9 t27 t81 t20 t45 t2"_qs;
        recipe.schedule.examplesPerStep = 8;
    });
    return recipes;
}

std::optional<Recipe> Recipe::named(const QString& name) {
    for (const Recipe& recipe : all())
        if (recipe.name == name)
            return recipe;
    return std::nullopt;
}

Recipe Recipe::fineTuning(const Model& base) {
    auto recipe = named(base.kind);
    if (!recipe || recipe->blocks.isEmpty())
        throw Error(Text::tr("only a network can be fine-tuned; train the papers' models afresh"));
    recipe->base = base;
    recipe->schedule.steps = 100;
    recipe->schedule.peakRate = 0.0005F;
    recipe->schedule.decay = 0;
    return *recipe;
}

} // namespace chordline
