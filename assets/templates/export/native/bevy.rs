use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter};
use bevy::prelude::*;
use bevy::render::view::{ColorGrading, ColorGradingGlobal};

pub fn look() -> impl Bundle {
    (
        Bloom {
            intensity: {{intensity}},
            low_frequency_boost: {{low_frequency_boost}},
            low_frequency_boost_curvature: {{low_frequency_boost_curvature}},
            high_pass_frequency: {{high_pass_frequency}},
            prefilter: BloomPrefilter { threshold: {{prefilter_threshold}}, threshold_softness: {{prefilter_threshold_softness}} },
            composite_mode: BloomCompositeMode::{{composite_mode}},
            max_mip_dimension: {{max_mip_dimension}},
            scale: Vec2::new({{scale_x}}, {{scale_y}}),
        },
        Tonemapping::{{tonemapping}},
        ColorGrading { global: ColorGradingGlobal { exposure: {{exposure}}, ..default() }, ..default() },
    )
}
