#include "presets/settings/schema.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "presets/common/overloaded.h"
#include "presets/preset_file.h"

namespace bloomlab {

namespace {

Json createNumberSchema(Range range) {
    // The bounds are converted through text, so that they keep a float's shortest representation as doubles.
    return {{"type", "number"},
            {"minimum", Json::parse(fmt::to_string(range.min))},
            {"maximum", Json::parse(fmt::to_string(range.max))}};
}

Json createTypeSchema(const SettingType& type) {
    return std::visit(
        Overloaded{
            [](const FloatType& floatType) { return createNumberSchema(floatType.validRange); },
            [](const IntegerType& integerType) {
                Json schema = {{"type", "integer"}, {"minimum", integerType.min}, {"maximum", integerType.max}};
                if (integerType.step == 1) return schema;
                for (int value = integerType.min; value <= integerType.max; value += integerType.step)
                    schema["enum"].push_back(value);
                return schema;
            },
            [](const EnumType& enumType) { return Json{{"type", "string"}, {"enum", enumType.listKeys()}}; },
            [](BooleanType /*type*/) { return Json{{"type", "boolean"}}; },
            [](ColorType /*type*/) {
                return Json{{"type", "array"}, {"items", createNumberSchema({0, 1})}, {"minItems", 3}, {"maxItems", 3}};
            },
            [](FileType /*type*/) { return Json{{"type", "string"}}; },
        },
        type);
}

}  // namespace

Json createPresetSchema() {
    Json schema = {{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                   {"title", "bloomlab preset"},
                   {"required", Json::array({"version"})}};
    const auto getOrCreateProperty = [](Json& group, const std::string& name) -> Json& {
        group["type"] = "object";
        group["additionalProperties"] = false;
        return group["properties"][name];
    };
    getOrCreateProperty(schema, "$schema") = {{"type", "string"}};
    getOrCreateProperty(schema, "version") = {{"const", presetVersion}};
    for (const Setting& setting : getSettings()) {
        Json* node = &schema;
        for (const std::string& keySegment : splitString(setting.key, '.'))
            node = &getOrCreateProperty(*node, keySegment);
        *node = {{"title", setting.unit.empty() ? setting.label : setting.label + " (" + setting.unit + ")"},
                 {"description", setting.helpText},
                 {"default", Json::parse(formatValue(setting, Preset{}))}};
        node->update(createTypeSchema(setting.type));
    }
    return schema;
}

}  // namespace bloomlab
