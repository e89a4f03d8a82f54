/** An array at a plain address, without a length or bounds checks. */
@unmanaged
export class List<T> {
  @inline
  static at<T>(address: usize): List<T> {
    return changetype<List<T>>(address);
  }

  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(this.addressOf(index));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(this.addressOf(index), value);
  }

  @inline
  addressOf(index: i32): usize {
    return changetype<usize>(this) + ((index as usize) << alignof<T>());
  }

  @inline
  clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, (length as usize) << alignof<T>());
  }
}
