//! The arrays that hold a graph.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

/// One huge page. Below this, mapping memory would only add system calls.
const LARGE_BYTES: usize = 2 << 20;

/// A fixed array of `u32`. A large one is mapped apart from the heap: then it can have huge pages,
/// which spare most of its page faults, and the allocator does not keep it for the thread that freed it.
pub enum Words {
    Heap(Vec<u32>),
    Mapped(MmapMut),
}

impl Words {
    pub fn zeroed(length: usize) -> Self {
        let bytes = length * size_of::<u32>();
        let Some(Ok(map)) = (bytes >= LARGE_BYTES).then(|| MmapMut::map_anon(bytes)) else {
            return Self::Heap(vec![0; length]);
        };
        // Only a hint, which a system without huge pages refuses.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Self::Mapped(map)
    }
}

impl Deref for Words {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        match self {
            Self::Heap(words) => words,
            Self::Mapped(map) => bytemuck::cast_slice(map),
        }
    }
}

impl DerefMut for Words {
    fn deref_mut(&mut self) -> &mut [u32] {
        match self {
            Self::Heap(words) => words,
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}
