//! Two hints that spare a search of a large graph much of its wait for memory. Neither changes a result.

use memmap2::MmapMut;

/// Below one huge page, mapping memory would only add system calls.
const HUGE_PAGE_BYTES: usize = 2 << 20;

/// A large array is mapped apart from the heap, so that it can have huge pages.
pub fn with_zeroed<T>(length: usize, work: impl FnOnce(&mut [u8]) -> T) -> T {
    let mapped = (length >= HUGE_PAGE_BYTES).then(|| MmapMut::map_anon(length.next_multiple_of(HUGE_PAGE_BYTES)));
    let Some(Ok(mut map)) = mapped else { return work(&mut vec![0; length]) };
    // A system without huge pages refuses.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    work(&mut map[..length])
}

/// Starts to fetch a byte into the cache. The index may be out of bounds.
#[inline(always)]
#[allow(unsafe_code)]
pub fn prefetch(_bytes: &[u8], _index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every such processor has the instruction, and it cannot fault whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_bytes.as_ptr().wrapping_add(_index).cast());
    }
}
