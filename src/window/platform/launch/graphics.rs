//! Finds something to draw with: Vulkan, Metal or DirectX, or else OpenGL.
//!
//! Bevy can open these itself, but it does not tell OpenGL about the display, without which no
//! window can be drawn.

use std::path::Path;
use std::sync::Arc;

use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Backends, DeviceType};

use crate::window::prelude::*;

/// Takes the place of Bevy's `RenderPlugin`. With no driver, the app gets no render world.
pub(super) fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>();
    let nothing = WgpuSettings {
        backends: None,
        ..default()
    };
    let creation = Gpu::best(display).and_then(Gpu::open);
    app.add_plugins(super::renderer(creation.unwrap_or(nothing.into())));
}

struct Gpu {
    instance: wgpu::Instance,
    adapter: wgpu::Adapter,
}

impl Gpu {
    /// OpenGL takes time and memory to start, so it is tried only where it may do better.
    fn best(display: &DisplayHandleWrapper) -> Option<Self> {
        let find = |backends| Self::find(backends, display);
        if let Some(backends) = Backends::from_env() {
            return find(backends);
        }
        match find(Backends::PRIMARY) {
            None => find(Backends::GL),
            // A card that is too old for Vulkan, beside a driver that imitates one.
            Some(usual) if usual.is_software() && Path::new("/dev/dri").exists() => {
                (find(Backends::GL).filter(|gpu| !gpu.is_software())).or(Some(usual))
            }
            usual => usual,
        }
    }

    fn find(backends: Backends, display: &DisplayHandleWrapper) -> Option<Self> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(
                display.0.clone(),
            ))
        });
        let power_preference =
            wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower);
        let options = wgpu::RequestAdapterOptions {
            power_preference,
            ..default()
        };
        let adapter = block_on(instance.request_adapter(&options)).ok()?;
        Some(Self { instance, adapter })
    }

    fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == DeviceType::Cpu
    }

    /// The game asks no more of a card than its browser build does, so Bevy starts no more.
    fn open(self) -> Option<RenderCreation> {
        let Self { instance, adapter } = self;
        let limits = wgpu::Limits::downlevel_webgl2_defaults();
        let wanted = wgpu::DeviceDescriptor {
            required_limits: limits.using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..default()
        };
        let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
        Some(RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        ))
    }
}
