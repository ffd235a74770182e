#include "renderer/templates/templates.h"

#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

#include "presets/common/embedded_files.h"
#include "presets/common/error.h"

namespace bloomlab {

const EmbeddedFiles& getTemplateFiles();

namespace {

namespace mustache = kainjow::mustache;

mustache::data convertToMustacheData(const Json& json) {
    if (json.is_string()) return json.get<std::string>();
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_primitive()) return json.dump();
    mustache::data data(json.is_array() ? mustache::data::type::list : mustache::data::type::object);
    for (const auto& item : json.items()) {
        json.is_array() ? data.push_back(convertToMustacheData(item.value()))
                        : data.set(item.key(), convertToMustacheData(item.value()));
    }
    return data;
}

}  // namespace

std::string renderTemplate(const std::string& templatePath, const Json& templateContext) {
    mustache::mustache parsedTemplate{std::string(getTemplateFiles().at(templatePath))};
    mustache::data data = convertToMustacheData(templateContext);
    for (const auto& file : getTemplateFiles())
        data.set(std::string(file.first), mustache::partial([&file] { return std::string(file.second); }));
    std::string text = parsedTemplate.render(data);
    if (!parsedTemplate.is_valid())
        throw Error("template '{}' is invalid: {}", templatePath, parsedTemplate.error_message());
    return text;
}

}  // namespace bloomlab
